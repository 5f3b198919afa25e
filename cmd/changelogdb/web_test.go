package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"html"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/queries"
)

// A site is a running "changelogdb web".
type site struct {
	url  string
	stop func() (stderr string) // as Ctrl-C does; the test's end calls it too
}

func (c cli) web(t *testing.T, args ...string) site {
	t.Helper()
	if !slices.Contains(args, "--listen") {
		args = append(args, "--listen", "127.0.0.1:0")
	}
	if !slices.Contains(args, "--timeout") {
		args = append(args, "--timeout", patience.String())
	}
	ctx, interrupt := context.WithCancel(t.Context())
	printed, stdout := io.Pipe()
	var stderr lockedBuffer
	a := &app{stdin: strings.NewReader(""), stdout: stdout, stderr: &stderr, getenv: func(name string) string { return c[name] }}
	exitCode := make(chan int, 1)
	go func() {
		defer stdout.Close()
		exitCode <- a.run(ctx, append([]string{"web"}, args...))
	}()
	stop := sync.OnceValue(func() string {
		interrupt()
		if code := <-exitCode; code != 0 {
			t.Errorf("web ended with %d:\n%s", code, stderr.String())
		}
		return stderr.String()
	})
	t.Cleanup(func() { stop() })
	address, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatal("web printed no address")
	}
	return site{strings.TrimSpace(address), stop}
}

type lockedBuffer struct {
	sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.buffer.Write(p)
}

func (b *lockedBuffer) String() string {
	b.Lock()
	defer b.Unlock()
	return b.buffer.String()
}

type response struct {
	status int
	header http.Header
	body   string
}

// client keeps no connection open, which a site would wait for when it stops.
var client = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}

func send(request *http.Request) (response, error) {
	reply, err := client.Do(request)
	if err != nil {
		return response{}, err
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	return response{reply.StatusCode, reply.Header, string(body)}, err
}

func (s site) request(t *testing.T, method, path, form string) *http.Request {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, s.url+path, strings.NewReader(form))
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return request
}

func wantStatus(t *testing.T, status int, request *http.Request) response {
	t.Helper()
	got, err := send(request)
	if err != nil || got.status != status {
		t.Fatalf("%s %.200s: status %d, want %d; %v\n%.2000s", request.Method, request.URL, got.status, status, err, shownText(got.body))
	}
	return got
}

func (s site) get(t *testing.T, status int, path string) response {
	t.Helper()
	return wantStatus(t, status, s.request(t, http.MethodGet, path, ""))
}

// shows gets a page that must have this status, and these words for a reader.
func (s site) shows(t *testing.T, status int, path string, words ...string) {
	t.Helper()
	contains(t, shownText(s.get(t, status, path).body), words...)
}

var (
	htmlTag      = regexp.MustCompile(`<[^>]*>`)
	blockEnd     = regexp.MustCompile(`</(?:td|th|dt|dd|div|p|h\d|li)>`)
	terminalTalk = regexp.MustCompile(`(?i)standard error|terminal|changelogdb query`)
	linkWithin   = regexp.MustCompile(`href="(/[^"]*)`)
)

func shownText(page string) string {
	text := htmlTag.ReplaceAllString(blockEnd.ReplaceAllString(page, " "), "")
	return strings.Join(strings.Fields(html.UnescapeString(text)), " ")
}

// goldenArgs returns the arguments that a question's golden file tries.
func goldenArgs(t *testing.T, question string) (all [][]string) {
	t.Helper()
	for line := range strings.Lines(golden.Read(t, goldenPath(question))) {
		if typed, ok := strings.CutPrefix(line, "$"); ok {
			all = append(all, strings.Fields(typed))
		}
	}
	return all
}

// asAddress returns the address that asks what these arguments ask.
func asAddress(t *testing.T, question string, args []string) string {
	t.Helper()
	q, err := queries.Get(question)
	if err != nil {
		t.Fatal(err)
	}
	required := slices.DeleteFunc(slices.Clone(q.Params), func(p queries.Param) bool { return !p.Required })
	values := url.Values{}
	for i := 0; i < len(args); i++ {
		flag, isFlag := strings.CutPrefix(args[i], "--")
		name, value, hasValue := strings.Cut(flag, "=")
		switch {
		case !isFlag:
			name, value, required = required[0].Name, args[i], required[1:]
		case hasValue:
		case slices.ContainsFunc(q.Params, func(p queries.Param) bool { return p.Name == name && p.Type == "flag" }):
			value = "true"
		default:
			i++
			value = args[i]
		}
		values.Add(name, value)
	}
	return "/q/" + question + "?" + values.Encode()
}

func TestWebAnswersAsTheCommandDoes(t *testing.T) {
	t.Parallel()
	db := forQuestions(t)
	grantReader(t, db, "visitor")
	c := on(db.As("visitor"))
	s := c.web(t)

	for _, name := range queries.Names() {
		t.Run(name, func(t *testing.T) {
			contains(t, s.get(t, 200, "/q/"+name).body, "<h1>") // its form, before anything is typed
			if q, err := queries.Get(name); err != nil || q.PartOf == "" {
				contains(t, s.get(t, 200, "/q").body, `class="card stack tight" href="/q/`+name+`"`)
			}
			for i, args := range goldenArgs(t, name) {
				path := asAddress(t, name, args)
				var rows int
				var notices []string
				formats := []string{"json"} // which is exact; the others write the same rows, so once is enough
				if i == 0 {
					formats = append(formats, "csv", "markdown")
				}
				for _, format := range formats {
					stdout, stderr := c.want(t, 0, slices.Concat([]string{"query", name, "--format", format}, args)...)
					got := s.get(t, 200, path+"&format="+format)
					if got.body != stdout {
						t.Errorf("%s as %s:\n%s\nbut the command prints:\n%s", path, format, got.body, stdout)
					}
					if format == "json" {
						rows, notices = len(decode[[]any](t, stdout)), strings.FieldsFunc(stderr, func(r rune) bool { return r == '\n' })
						if headers := got.header.Values("Changelogdb-Notice"); len(headers) != len(notices) {
							t.Errorf("%s has the notices %q, and the command %q", path, headers, notices)
						}
					}
				}
				if isBlankForm := len(args) == 0; isBlankForm && rows == 0 {
					continue
				}
				page := s.get(t, 200, path+"&limit=0").body
				ownRows, _, _ := strings.Cut(page, `id="found"`)
				if shown := strings.Count(ownRows, "<tr><td"); shown != rows {
					t.Errorf("%s shows %d rows, and the command %d", path, shown, rows)
				}
				contains(t, shownText(page), "changelogdb query "+name, "SELECT")
				for _, notice := range notices {
					beforeItsLink, _, _ := strings.Cut(notice, "changelogdb query")
					contains(t, shownText(page), beforeItsLink)
				}
				if words, _, _ := strings.Cut(page, `id="elsewhere"`); terminalTalk.MatchString(shownText(words)) {
					t.Errorf("%s speaks of %q", path, terminalTalk.FindString(shownText(words)))
				}
			}
		})
	}
}

// Every link is followed, from the home page and from every golden answer, in two projects.
func TestWebHasNoDeadLink(t *testing.T) {
	t.Parallel()
	db := forQuestions(t)
	on(db).ok(t, "load", "--project", "example/plain", file(t, "CHANGELOG.md", "## v2.1.0\n\n### Fixed\n\n- A note with no PR, & a 100% odd? text.\n"))
	s := on(db).web(t)

	queue := []string{"/"}
	for _, name := range queries.Names() {
		for _, args := range goldenArgs(t, name) {
			queue = append(queue, asAddress(t, name, args))
		}
	}
	seen := map[string]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, link := range linkWithin.FindAllStringSubmatch(s.get(t, 200, queue[0]).body, -1) {
			if path, _, _ := strings.Cut(html.UnescapeString(link[1]), "#"); !seen[path] && !strings.Contains(path, "format=") {
				seen[path], queue = true, append(queue, path)
			}
		}
	}
	for _, path := range []string{
		"/release/v1.71.2", "/change/900413", "/q/cves?id=CVE-2099-1111", "/q/author?login=sample-bo", "/q/releases?minor=1.70", "/name/tea.k8s.io%2Fv1beta1",
		"/release/v1.71.2?project=example%2Ftwin", "/change/900413?project=example%2Ftwin",
		"/change?project=example%2Fplain&text=" + url.QueryEscape("A note with no PR, & a 100% odd? text."),
	} {
		if !seen[path] {
			t.Errorf("nothing links to %s", path)
		}
	}
}

func TestWebBarsLeadToTheRowsThatTheyCount(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	s := c.web(t)
	bars := regexp.MustCompile(`<li><a href="([^"]+)"><span>([^<]+)</span><svg.*?<span>(\d+)</span>`).FindAllStringSubmatch(s.get(t, 200, "/").body, -1)
	var labels []string
	for _, bar := range bars {
		labels = append(labels, bar[2])
		if rows := decode[[]any](t, s.get(t, 200, html.UnescapeString(bar[1])+"&format=json").body); fmt.Sprint(len(rows)) != bar[3] {
			t.Errorf("the bar of %s says %s, and leads to %d rows", bar[2], bar[3], len(rows))
		}
	}
	contains(t, strings.Join(labels, " "), "network", "node", "1.72 1.71 1.70")
}

func TestWebReleaseAndChange(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	s := c.web(t)
	s.shows(t, 200, "/release/1.71.2", "Kubernetes v1.71.2", "Teapots can read each other", "Regressions fixed", "forgets blue routes", "Next lower v1.71.1")
	s.shows(t, 404, "/release/1.71.9", "no such release", "v1.71.2")

	s.shows(t, 200, "/change/900413", "Why we call it a regression", "Its note says so", "1.70 v1.70.2", "1.71 v1.71.2", "1.72 v1.72.0", "In other words")
	contains(t, s.get(t, 200, "/change/900413").body, "<code>kube-proxy</code>", `href="https://github.com/kubernetes/kubernetes/pull/900412"`)
	s.shows(t, 200, "/change/900301", "The label kind/regression is on #900300")
	s.shows(t, 200, "/change/900503", "1.72 not listed")
	s.shows(t, 200, "/change/900150", "inherits it, from v1.72.0 on")
	s.shows(t, 200, "/change/900130", "No final release lists it", "v1.71.0 2099-04-01 pre-release only")
	s.shows(t, 404, "/change/7", "no such change", `the PR "7"`)
	s.shows(t, 404, "/change/seven", "no such change")

	s.shows(t, 200, "/q/search?text=%23900413", "Change #900413", "forgets blue routes")
	s.shows(t, 200, "/release/1.71.2/", "Kubernetes v1.71.2")
	s.shows(t, 200, "/name/tea.k8s.io%2Fv1beta1/", "removed in v1.72.0")

	c.ok(t, "load", file(t, "CHANGELOG-1.73.md", "# v1.73.0\n\n## Changelog since v1.72.0\n\n- Fixed a regression in gongs (#1, @al)\n"+
		"- Action required: fixed a regression in bells (#2, @al)\n"))
	s.shows(t, 200, "/release/1.73.0", "Action required 1", "Regressions fixed 2")
}

func TestWebHome(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	c.ok(t, "load", "--support", sample+"/support")
	s := c.web(t)
	s.shows(t, 200, "/", "Supported minors", "1.70 was released on 2099-01-01, and its end of life is 2099-09-01", "kubernetes/kubernetes v1.72.0", "UTC ok")
	s.shows(t, 200, "/release/1.70.1", "End of life 2099-09-01", "Newest patch v1.70.3")

	c.want(t, exitRefused, "load", file(t, "CHANGELOG-1.70.md", "# v1.70.0\n\n- Cut off\n"))
	s.shows(t, 200, "/", "UTC refused")
}

func TestWebHomeShowsEachNoticeOnce(t *testing.T) {
	t.Parallel()
	c, db := withSample(t)
	db.Exec(t, "UPDATE changelog.projects SET rules_version = 0") // which every question gives a notice for
	if times := strings.Count(c.web(t).get(t, 200, "/").body, "The schema was upgraded"); times != 1 {
		t.Errorf("the notice is shown %d times", times)
	}
}

func TestWebName(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	s := c.web(t)
	s.shows(t, 200, "/name/servicecolors", "ServiceColors Feature gate", "beta in v1.71.0", "stable in v1.72.0", "gate list", "Services gained a color field")
	s.shows(t, 200, "/name/tea.k8s.io/v1beta1", "removed in v1.72.0", "tea.k8s.io/v1")
	s.shows(t, 404, "/name/NoSuchGate", "No loaded note or list has an event", "Search all notes for it")
	contains(t, s.get(t, 200, "/change/900110").body, `href="/name/--steep-time"`)
	contains(t, s.get(t, 200, "/q/search?text=ServiceColors").body, `href="/name/ServiceColors"`)
}

func TestWebPaging(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	s := c.web(t)
	total := len(decode[[]any](t, c.ok(t, "query", "releases", "--format", "json")))

	s.shows(t, 200, "/q/releases?limit=4", fmt.Sprintf("%d rows", total), fmt.Sprintf("1 to 4 of %d", total))
	second := s.get(t, 200, "/q/releases?limit=4&page=2").body
	contains(t, second, "5 to 8 of", `href="/q/releases?limit=4&amp;page=1#count"`, `href="/q/releases?limit=4&amp;page=3#count"`)
	s.shows(t, 200, "/q/releases?limit=4&page=2000000000", fmt.Sprintf("to %d of %[1]d", total))
	for _, format := range render.Formats {
		if got, want := s.get(t, 200, "/q/releases?limit=2&format="+format).body, c.ok(t, "query", "releases", "--limit", "2", "--format", format); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", format, got, want)
		}
	}
}

func TestWebForms(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	s := c.web(t)
	contains(t, s.get(t, 200, "/q/upgrade").body, `<option value="network"`, `<option value="v1.71.2"`, `<option value="api-change"`)

	// Filters that are not in use are folded away from an answer, and one that is in use never is.
	s.shows(t, 200, "/q/upgrade?from=1.70.1&to=1.72&sig=node", "More filters: Kind, Component, Text")

	// A browser sends the fields that were left empty.
	s.shows(t, 200, "/q/regressions?sig=network&from=&to=&confirmed", "changelogdb query regressions --sig network --confirmed")
	s.shows(t, 200, "/q/search?text=--it's+$HOME&from=1.71", "No rows", "no all-clear", `--text='--it'\''s $HOME'`)

	contains(t, s.get(t, 200, "/q/regressions?confirmed=1&limit=3").body, `value="true" checked`, `name="limit" value="3"`)
	contains(t, s.get(t, 400, "/q/regressions?sig=node,SIG+Netwrk").body, `href="/q/regressions?sig=node%2Cnetwork"`)
	contains(t, s.get(t, 200, "/q/regression-counts").body, `href="/q/regressions?confirmed=true&amp;sig=network"`)
	contains(t, s.get(t, 200, "/q/upgrade?from=1.70.3&to=1.71.0").body, `href="/q/lost-fixes?from=v1.70.3&amp;to=v1.71.0"`)
	for path, name := range map[string]string{"/q/releases?format=json": "releases.json", "/plan?from=1.70&to=1.71&format=markdown": "plan.md"} {
		contains(t, s.get(t, 200, path).header.Get("Content-Disposition"), `attachment; filename="`+name+`"`)
	}

	wrong := s.get(t, 400, "/q/regressions?sig=netwrk&confirmed=true").body
	beside := regexp.MustCompile(`<div id="about-sig">.*`).FindString(wrong)
	contains(t, beside, "is not in the database", `href="/q/regressions?confirmed=true&amp;sig=network"`)
	contains(t, wrong, `value="netwrk"`, `aria-invalid="true"`)

	for path, words := range map[string]string{
		"/q/upgrade?from=1.70.1":                "a value is required",
		"/q/upgrade?from=1.72&to=1.70":          "is after",
		"/q/regressions?sigs=network":           "no such parameter",
		"/q/regressions?project=example/absent": "The nearest: kubernetes/kubernetes",
		"/q/regressions?page=two":               "not a number",
		"/q/regressions?format=xml":             "not one of json",
		"/q/regressions?sig=netwrk&format=csv":  "network",
		"/q/search?text=%00":                    "not UTF-8",
		"/q/search?text=%ff":                    "not UTF-8",
		"/q/search?text=%zz":                    "cannot be read",
	} {
		s.shows(t, 400, path, words)
	}
	problem := decode[map[string]string](t, s.get(t, 400, "/q/regressions?sig=netwrk&format=json").body)
	contains(t, problem["error"], "netwrk", "network")

	s.shows(t, 404, "/q/regresions", `no question "regresions"`, "Which regressions were fixed?")
	s.shows(t, 404, "/?project=example/absent", "no such project", "kubernetes/kubernetes")
}

func TestWebFormsOfferWhatIsLoadedNow(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	s := c.web(t)
	offersIt := func() bool { return strings.Contains(s.get(t, 200, "/q/upgrade").body, `<option value="windows"`) }
	before := offersIt()
	c.ok(t, "load", file(t, "CHANGELOG-1.73.md", "# v1.73.0\n\n## Changelog since v1.72.0\n\n- Cleaned the panes (#900800, @sample-al) [SIG Windows]\n"))
	loaded := offersIt()
	c.ok(t, "forget", "--project", "kubernetes", "--release", "v1.73.0")
	if forgotten := offersIt(); before || !loaded || forgotten {
		t.Errorf("the SIG is offered before its load: %t, after it: %t, and once forgotten: %t", before, loaded, forgotten)
	}
}

func TestWebWithoutKubernetes(t *testing.T) {
	t.Parallel()
	c := on(pgtest.Migrated(t))
	c.ok(t, "load", "--project", "example/first", file(t, "CHANGELOG.md", "## v2.1.0\n\n### Fixed\n\n- Plugged a leak (#12)\n"))
	c.ok(t, "load", "--project", "example/second", sample)
	s := c.web(t)
	s.shows(t, 200, "/", "What changed in first?", "No label or note of this project confirms a regression", "example/second")
	s.shows(t, 200, "/?project=Example/Second", "What changed in second?", "Regressions fixed, by SIG")
	s.shows(t, 200, "/?project=second", "What changed in second?")
	contains(t, s.get(t, 200, "/q/search?text=teapots&project=all").body, `<option value="all" selected>`, `href="/change/900502?project=example%2Fsecond"`)
	s.shows(t, 200, "/q/search?text=leak", "Plugged a leak", "--project example/first")
	contains(t, s.get(t, 200, "/change/12").body, `name="project" value="example/first"`)
}
