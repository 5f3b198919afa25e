package github_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/changelogdb/changelogdb/ingest/internal/github"
	"github.com/changelogdb/changelogdb/ingest/internal/parse"
)

// outcome returns the versions that a reply gives and then its warnings, or else its error.
func outcome(reply, tagPrefix string) string {
	doc, _, err := github.Read(reply, tagPrefix, parse.Options{Project: "example/kettle"})
	if err != nil {
		return err.Error()
	}
	var versions []string
	for _, r := range doc.Releases {
		versions = append(versions, r.Version.String())
	}
	text := fmt.Sprint(versions)
	for _, warning := range doc.Warnings {
		text += " " + warning.Message
	}
	return text + "."
}

func TestWhichTagsAreLoaded(t *testing.T) {
	for _, tc := range []struct{ tags, prefix, want string }{
		{"v1.2.0 1.10.0 v1.3.0-rc.1", "", "[v1.10.0 v1.3.0-rc.1 v1.2.0]."},
		{"v1.2.0 v1.2.0", "", "[v1.2.0]."},
		{"v1.2.0 1.2.0", "", "[v1.2.0] 1.2.0 is left out"},
		{"v1.2.0 nightly", "", `[v1.2.0] releases whose tags are no versions are left out: 1, such as "nightly"`},
		{"kettle-1.2.0", "", "[v1.2.0]."},
		{"v1.2.0 helm-chart-4.1.0", "", "[v1.2.0] the releases of other products are left out, such as helm-chart-4.1.0"},
		{"v1.2.0 helm-chart-4.1.0", "v", "[v1.2.0]."},
		{"v1.2.0 helm-chart-4.1.0", "helm-chart-", "[v4.1.0]."},
		{"v1.2.0 helm-chart-4.1.0", "helm-chart", "[v4.1.0]."},
		{"v1.2.0 api/v1.3.0 api/extra/v1.4.0", "api/v", "[v1.3.0]."},
		{"@example/lid@2.0.0 @example/spout@3.0.0", "@example/lid@", "[v2.0.0]."},
		{"api/v1.2.0 helm-chart-4.1.0", "", "it holds the releases of several products"},
		{"v1.2.0", "chart-", `no tag is "chart-" followed by a version; the tags are like v1.2.0`},
		{"nightly", "", "nothing to load"},
	} {
		var releases []string
		for tag := range strings.FieldsSeq(tc.tags) {
			releases = append(releases, fmt.Sprintf(`{"tag_name": %q, "body": null, "published_at": null}`, tag))
		}
		if got := outcome("["+strings.Join(releases, ",")+"]", tc.prefix); !strings.HasPrefix(got, tc.want) {
			t.Errorf("%+v: got %s", tc, got)
		}
	}
}

func TestEachWayToSaveAReply(t *testing.T) {
	const one, two = `{"tag_name": "v1.0.0", "body": "* Tea"}`, `{"tag_name": "v2.0.0"}`
	for _, tc := range []struct{ name, reply, want string }{
		{"one release", one, "[v1.0.0]."},
		{"gh api --paginate", "[" + one + "][" + two + "]", "[v2.0.0 v1.0.0]."},
		{"gh api --paginate --slurp", "[[" + one + "],\n[" + two + "]]", "[v2.0.0 v1.0.0]."},
		{"gh api --jq .[]", one + "\n" + two + "\n", "[v2.0.0 v1.0.0]."},
		{"a download that broke off", "[" + one + "][" + one[:25], "the JSON is cut off"},
		{"an error", `{"message": "Not Found", "documentation_url": "https://example.org"}`, "GitHub answered with an error"},
	} {
		if got := outcome(tc.reply, ""); !github.IsReply(tc.reply) || !strings.HasPrefix(got, tc.want) {
			t.Errorf("%s: got %s", tc.name, got)
		}
	}
	if github.IsReply("# v1.0.0\n- Read \"tag_name\" too") {
		t.Error("a changelog is taken for a reply")
	}
}

func TestADateLineBelowTheTitleIsNoNote(t *testing.T) {
	const reply = `{"tag_name": "v1.0.0", "published_at": "2031-03-05T23:30:00-02:00",
		"body": "# Kettle v1.0.0\r\n\r\nReleased on 2031-03-04\r\n\r\n## Fixed\r\n\r\n* The lid"}`
	doc, _, err := github.Read(reply, "", parse.Options{Project: "example/kettle"})
	if err != nil {
		t.Fatal(err)
	}
	r := doc.Releases[0]
	if len(r.Entries) != 1 || r.Entries[0].Text != "The lid" || r.Date.Format(time.DateOnly) != "2031-03-06" {
		t.Errorf("got %+v", r)
	}
}

func TestABareNumberIsOnTheServerOfItsRelease(t *testing.T) {
	const enterprise = "https://git.example.org:8443"
	for _, tc := range []struct{ server, body, want string }{
		{enterprise, "* Tea (#12)", enterprise + "/example/kettle/pull/12"},
		{enterprise, "* Tea (#12, @al) [SIG Node]", enterprise + "/example/kettle/pull/12"},
		{enterprise, "* Tea (example/lid#12)", enterprise + "/example/lid/pull/12"},
		{enterprise, "* Tea (https://github.com/example/lid/pull/12)", ""},
		{"https://github.com", "* Tea (#12)", ""},
	} {
		reply := fmt.Sprintf(`{"tag_name": "v1.0.0", "html_url": "%s/example/kettle/releases/tag/v1.0.0", "body": %q}`, tc.server, tc.body)
		doc, _, err := github.Read(reply, "", parse.Options{Project: "example/kettle"})
		if err != nil {
			t.Fatal(err)
		}
		if e := doc.Releases[0].Entries[0]; e.PRURLs[e.PRs[0]] != tc.want {
			t.Errorf("%+v: got %v", tc, e.PRURLs)
		}
	}
}
