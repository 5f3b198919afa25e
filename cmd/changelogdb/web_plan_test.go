package main

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/golden"
)

const sampleCluster = sample + "/cluster/cluster.yaml"

// paste posts the plan's form as a browser does, with CRLF in its text. Other fields come as names and values in turn.
func (s site) paste(t *testing.T, status int, files string, fields ...string) response {
	t.Helper()
	form := url.Values{"from": {"1.70.1"}, "to": {"1.72"}, "on": {""}, "files": {strings.ReplaceAll(files, "\n", "\r\n")}}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	return wantStatus(t, status, s.request(t, http.MethodPost, "/plan", form.Encode()))
}

func TestWebPlanIsTheCommands(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	s := c.web(t)
	script := file(t, "start.sh", "#!/bin/sh\n\nkube-proxy --route-color=blue\n")
	asTailPrints := "==> " + sampleCluster + " <==\n" + golden.Read(t, sampleCluster) + "\n==> " + script + " <==\n" + golden.Read(t, script)

	for _, format := range []string{"markdown", "json"} {
		command := []string{"plan", "--from", "1.70.1", "--to", "1.72", "--format", format}
		if got, want := s.get(t, 200, "/plan?from=1.70.1&to=1.72&format="+format).body, c.ok(t, command...); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", format, got, want)
		}
		if got, want := s.paste(t, 200, "", "format", format).body, c.ok(t, command...); got != want {
			t.Errorf("%s with an empty box: got\n%s\nwant\n%s", format, got, want)
		}
		if got, want := s.paste(t, 200, asTailPrints, "format", format).body, c.ok(t, append(command, sampleCluster, script)...); got != want {
			t.Errorf("%s with files: got\n%s\nwant\n%s", format, got, want)
		}
	}

	page := s.paste(t, 200, asTailPrints).body
	contains(t, shownText(page), "Upgrade Kubernetes v1.70.1 to v1.72.0", "start.sh:3", "changelogdb plan --from 1.70.1 --to 1.72 PATH...")
	contains(t, page, `href="/name/--route-color"`, `href="/change/900620"`, `href="/release/v1.72.0"`, `href="#your-files"`, `id="your-files"`, `href="#line-12"`, `<b id="line-12">11</b>`)
	contains(t, shownText(s.paste(t, 200, "\nkube-proxy --route-color=blue").body), "(pasted):2")

	withBinary := s.paste(t, 200, "==> a.sh <==\nkubelet --steep-time=1\n==> b.yaml <==\n\x00").body
	besideTheVerdict, _, _ := strings.Cut(withBinary, "Why upgrade")
	contains(t, besideTheVerdict, "Gap unread-files", "b.yaml")
}

func TestWebPlanForm(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	s := c.web(t)
	contains(t, s.get(t, 200, "/plan?from=v1.70.1").body, `value="v1.70.1"`, "<textarea")
	s.shows(t, 400, "/plan?from=1.70.1&to=1.79", "is not in the database")
	s.shows(t, 400, "/plan?from=1.72.0&to=1.72", "nothing to plan")
	s.shows(t, 400, "/plan?from=1.70.1&to=1.72&files=x", "no such parameter")
	s.shows(t, 400, "/plan?from=1.70.1&to=1.72&format=csv", "not one of markdown")

	contains(t, s.paste(t, 400, "Dear diary").body, "nothing to check", "Dear diary</textarea>")
	contains(t, s.paste(t, 400, "kubelet --steep-time=1", "to", "").body, "a value is required", "--steep-time=1</textarea>")
	contains(t, s.paste(t, 413, strings.Repeat("a", 5<<20)).body, "too much to paste")

	upload := s.request(t, http.MethodPost, "/plan?from=1.70.1&to=1.72", "kubelet --steep-time=1")
	upload.Header.Set("Content-Type", "text/plain")
	wantStatus(t, http.StatusUnsupportedMediaType, upload)
}

func TestWebKeepsNothingThatIsPasted(t *testing.T) {
	t.Parallel()
	c, db := withSample(t)
	s, hasty := c.web(t), c.web(t, "--timeout", "300ms")
	const files = "kube-proxy --route-color=blue --token=private-words"
	got := s.paste(t, 200, files)
	contains(t, got.header.Get("Cache-Control"), "no-store")
	if n := strings.Count(got.body, "private-words"); n != 1 {
		t.Errorf("the page has the value %d times, and not only in the box", n)
	}
	if body := s.paste(t, 400, files, "to", "1.79").body; strings.Count(body, "private-words") != 1 {
		t.Errorf("a link has the value:\n%s", body)
	}

	// A failure is what gets logged.
	if _, err := db.Connect(t).Exec(t.Context(), "BEGIN; LOCK changelog.entries"); err != nil {
		t.Fatal(err)
	}
	hasty.paste(t, 503, files)
	if stderr := s.stop() + hasty.stop(); !strings.Contains(stderr, "POST /plan") || strings.Contains(stderr, "private-words") || strings.Contains(stderr, "route-color") {
		t.Errorf("the log should have the route, and nothing that was pasted:\n%s", stderr)
	}
}

func TestWebPlanReadsFilesAsTheProjects(t *testing.T) {
	t.Parallel()
	c := withTeapot(t)
	const pods = "containers:\n- {image: example.org/teapot:v1, args: [--steep-time-limit=3m]}\n- {command: [kubelet, --steep-time-limit=3m]}\n"
	path := file(t, "pods.yaml", pods)
	got := c.web(t).paste(t, 200, "==> "+path+" <==\n"+pods, "from", "1.0.0", "to", "2.0.0", "format", "markdown").body
	if want := c.ok(t, "plan", "--from", "1.0.0", "--to", "2.0.0", path); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
