package facts

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/ingest/internal/advisory"
	"github.com/changelogdb/changelogdb/schema"
)

var gongProject = Options{Project: "example/gong"}

// eventsOf turns "i0 f1.2.0 l1.3.0" into a range with introduced, fixed and last_affected. "m" is a limit.
func eventsOf(short string) string {
	var events []string
	for _, e := range strings.Fields(short) {
		kind := map[byte]string{'i': "introduced", 'f': "fixed", 'l': "last_affected", 'm': "limit"}[e[0]]
		events = append(events, fmt.Sprintf(`{%q: %q}`, kind, e[1:]))
	}
	return `[{"type": "SEMVER", "events": [` + strings.Join(events, ",") + `]}]`
}

func affects(module, events string, more ...string) string {
	return fmt.Sprintf(`{"package": {"name": %q, "ecosystem": "Go"}, "ranges": %s%s}`, module, eventsOf(events), strings.Join(more, ""))
}

func recordOf(id string, affected ...string) string {
	return fmt.Sprintf(`{"id": %q, "affected": [%s]}`, id, strings.Join(affected, ","))
}

func TestAffectedRanges(t *testing.T) {
	const gong = "github.com/example/gong"
	for _, tc := range []struct{ name, affected, want string }{
		{"from the beginning", affects(gong, "i0 f1.2.3 i1.3.0 f1.3.1"), "..v1.2.3 v1.3.0..v1.3.1"},
		{"events in no order", affects(gong, "f1.3.1 i1.3.0 f1.2.3 i0"), "..v1.2.3 v1.3.0..v1.3.1"},
		{"no fix", affects(gong, "i1.3.0"), "v1.3.0.."},
		{"a limit", affects(gong, "i1.5.0 m1.6.0"), "v1.5.0..<v1.6.0"},
		{"a limit before the fix", affects(gong, "i0 f1.0.0 i1.5.0 f1.7.0 i1.8.0 m1.2.0 m1.6.0"), "..v1.0.0 v1.5.0..<v1.6.0"},
		{"no limit after all", affects(gong, "i1.5.0 m1.6.0 m*"), "v1.5.0.."},
		{"a purl", `{"package": {"purl": "pkg:golang/github.com/example/gong@v1?a=b"}, "ranges": ` + eventsOf("i0 f1.5.2") + "}", "..v1.5.2"},
		{"a range in the repository", `{"ranges": [{"type": "GIT", "repo": "https://github.com/Example/gong.git"}], "versions": ["v1.5.0"]}`, "v1.5.0..=v1.5.0"},
		{"one version", affects(gong, "l1.3.0 i1.3.0"), "v1.3.0..=v1.3.0"},
		{"a pre-release without its dot", affects(gong, "i0 f1.0.0-rc95"), "..v1.0.0-rc.95"},
		{"incompatible", affects(gong, "i0 f20.1.0+incompatible"), "..v20.1.0"},
		{"a list of versions", affects(gong, "i1.0.0 f1.1.0", `, "versions": ["1.0.5", "v1.2.0"]`), "v1.0.0..v1.1.0 v1.2.0..=v1.2.0"},
		{"releases that are no module versions", affects(gong, "i0", `, "ecosystem_specific": {"custom_ranges": `+eventsOf("i0 f1.9.0")+"}"), "..v1.9.0"},
		{"a major suffix", affects(gong+"/v3", "i0 f3.4.2 i3.5.0"), "v3.0.0..v3.4.2 v3.5.0..<v4.0.0"},
		{"a module that a later major replaced", affects(gong, "i0") + "," + affects(gong+"/v3", "i0 f3.4.2"), "..<v3.0.0 v3.0.0..v3.4.2"},
		{"beside another module", affects(gong+"-ui", "i0") + "," + affects("github.com/Example/Gong", "i0 f1.0.0"), "..v1.0.0"},
	} {
		r, err := readAdvisories(recordOf("GO-2099-0001", tc.affected), gongProject)
		if err != nil || len(r.Facts) != 1 {
			t.Fatalf("%s: got %+v, %v", tc.name, r, err)
		}
		var got []string
		for _, r := range r.Facts[0].(advisoryFact).Ranges {
			text := fmt.Sprintf("%s..%s=%s<%s", r.Introduced, r.Fixed, r.LastAffected, r.Below)
			got = append(got, strings.Replace(strings.TrimRight(text, "=<"), "=<", "<", 1))
		}
		if strings.Join(got, " ") != tc.want {
			t.Errorf("%s: got %q, want %q", tc.name, got, tc.want)
		}
	}
}

func TestHowAModuleStandsToTheProject(t *testing.T) {
	const fix, issue = `{"type": "WEB", "url": "https://github.com/%s/commit/abc"}`, `{"type": "WEB", "url": "https://github.com/%s/issues/1"}`
	for _, tc := range []struct{ project, given, ecosystem, module, reference, want string }{
		{schema.Kubernetes, "", "Go", "k8s.io/kubernetes", issue, "ours"},
		{schema.Kubernetes, "", "Go", "github.com/kubernetes/kubernetes", issue, "ours"},
		{schema.Kubernetes, "", "Go", "k8s.io/client-go", fix, ""},
		{schema.Kubernetes, "", "Go", "k8s.io/apiserver", fix, ""},
		{schema.Kubernetes, "", "kubernetes", "k8s.io/apiserver", issue, "ours"},
		{schema.Kubernetes, "", "kubernetes", "k8s.io/gong", fix, ""},
		{"kubernetes/gong", "", "kubernetes", "k8s.io/gong", issue, "of k8s.io/gong, likely"},
		{"acme/gong", "", "Go", "github.com/acme/gong/v12", issue, "ours"},
		{"acme/gong", "", "Go", "github.com/acme/gong/client", issue, "ours, a part"},
		{"acme/gong", "", "Go", "github.com/other/gong", fix, ""},
		{"acme/gong", "", "npm", "github.com/acme/gong", fix, ""},
		{"acme/gong", "", "Go", "example.org/bell", fix, ""},
		{"acme/gong", "", "Go", "example.org/gong", issue, "of example.org/gong"},
		{"acme/gong", "", "Go", "example.org/gong/client/pkg/v3", fix, "of example.org/gong, a part, shown"},
		{"acme-io/acme-gong", "", "Go", "go.acme.dev/gong", fix, "of go.acme.dev/gong, likely, shown"},
		{"acme/gong", "example.org/bell/v3", "Go", "example.org/bell/v2", issue, "ours"},
		{"acme/gong", "example.org/bell", "Go", "example.org/bell/api", issue, "ours, a part"},
		{"acme/gong", "example.org/bell", "Go", "example.org/bells", issue, ""},
	} {
		record := fmt.Sprintf(`{"id": "GO-2099-0001", "references": [`+tc.reference+`], "affected": [%s]}`,
			tc.project, strings.Replace(affects(tc.module, "i0"), `"Go"`, `"`+tc.ecosystem+`"`, 1))
		r, err := readAdvisories(record, Options{Project: tc.project, Modules: strings.Fields(tc.given)})
		got := ""
		if len(r.Facts) > 0 {
			got = describeTie(r.Facts[0].(advisoryFact).Ranges[0].Tie)
		}
		if err != nil || got != tc.want || len(r.Facts)+r.Others != 1 {
			t.Errorf("%s for %s: got %q, %v; want %q", tc.module, tc.project, got, err, tc.want)
		}
	}
}

func describeTie(tie advisory.Tie) string {
	text := "ours"
	if tie.Family != "" {
		text = "of " + tie.Family
	}
	if tie.IsPart {
		text += ", a part"
	}
	if tie.IsLikely {
		text += ", likely"
	}
	if tie.Shows {
		text += ", shown"
	}
	return text
}

func TestAVectorGivesAScore(t *testing.T) {
	for vector, want := range map[string]string{
		"CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H":                    "9.8 Critical",
		"CVSS:3.0/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N":                    "6.1 Medium",
		"CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N": "9.3 Critical",
		"AV:N/AC:L/Au:N/C:P/I:P/A:P":                                      "7.5 High",
	} {
		severities := `, "severity": [{"score": "high"}, {"score": "` + vector + `"}, {"score": "CVSS:3.1/AV:P/AC:H/PR:H/UI:R/S:U/C:L/I:N/A:N"}]`
		r, err := readAdvisories(recordOf("GO-2099-0001", affects("github.com/example/gong", "i0", severities)), gongProject)
		if err != nil {
			t.Fatal(err)
		}
		if a := r.Facts[0].(advisoryFact); fmt.Sprintf("%.1f %s", *a.Score, a.Rating) != want || a.Vector != vector {
			t.Errorf("%s: got %v, %+v", vector, *a.Score, a)
		}
	}
}

func TestWhatARecordSays(t *testing.T) {
	r, err := readAdvisories(`{"id": "GHSA-aaaa-bbbb-cccc", "aliases": ["cve-2099-2222", "CVE-2099-1111"], "details": "First line\nSecond",
		"severity": [{"type": "CVSS_V3", "score": "CVSS:3.1/AV:N"}], "database_specific": {"severity": "MODERATE", "url": "javascript:x", "cwe_ids": []},
		"references": [{"type": "ADVISORY", "url": "https://example.org/a"}], "affected": [`+affects("github.com/example/gong", "i0")+"]}", gongProject)
	if err != nil {
		t.Fatal(err)
	}
	a := r.Facts[0].(advisoryFact)
	got := fmt.Sprint(a.CVEs, a.Aliases, []string{a.Summary, a.Rating, a.Vector, a.URL})
	if want := "[CVE-2099-1111 CVE-2099-2222] [GHSA-aaaa-bbbb-cccc] [First line Medium CVSS:3.1/AV:N https://example.org/a]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func zipOf(t *testing.T, namesAndContents ...string) string {
	t.Helper()
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for i := 0; i < len(namesAndContents); i += 2 {
		f, err := w.CreateHeader(&zip.FileHeader{Name: namesAndContents[i]})
		if err == nil {
			_, err = f.Write([]byte(namesAndContents[i+1]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestFilesOfAdvisories(t *testing.T) {
	one := recordOf("GO-2099-0001", affects("github.com/example/gong", "i0"))
	two := recordOf("GO-2099-0002", affects("github.com/example/gong", "i0"))
	bad := recordOf("GO-2099-0003", affects("github.com/example/gong", "i0 fsoon"))
	whole := zipOf(t, "index/db.json", "{}", "ID/1.json", one, "__MACOSX/ID/._1.json", "\x00", "ID/2.json", "\uFEFF"+two)

	for _, tc := range []struct {
		name, content  string
		facts          int
		warning, fault string
	}{
		{"a list", "[" + one + "," + two + "," + one + "]", 2, "", ""},
		{"a reply of the API", `{"vulns": [` + one + "]}", 1, "", ""},
		{"a zip", whole, 2, "", ""},
		{"a bad version", "[" + one + "," + bad + "]", 2, `GO-2099-0003 cannot be judged: "soon" is not a version`, ""},
		{"only commits", `{"id": "GO-2099-0001", "affected": [{"package": {"name": "github.com/example/gong"}, "ranges": [{"type": "GIT"}]}]}`, 1, "only commits", ""},
		{"nothing affected", `{"id": "GO-2099-0001"}`, 0, `no "affected"`, ""},
		{"a stray file in a zip", zipOf(t, "1.json", one, "notes.json", "{"), 1, `"notes.json" has no id`, ""},
		{"one page of a reply", `{"vulns": [` + one + `], "next_page_token": "x"}`, 0, "", "one page"},
		{"other JSON", `{"versions": {}}`, 0, "", "expected OSV records"},
		{"cut JSON", one[:20], 0, "", "cut off"},
		{"a cut zip", whole[:len(whole)/2], 0, "", "cut off or damaged"},
		{"a damaged zip", strings.Replace(whole, "2099-0002", "2099-0009", 1), 0, "", `damaged at "ID/2.json"`},
		{"a zip of other things", zipOf(t, "README.md", "x"), 0, "", "no .json file"},
		{"a huge record", zipOf(t, "1.json", strings.Repeat(" ", maxRecordBytes+1)), 0, "", "limit of 8 MiB"},
	} {
		r, err := readAdvisories(tc.content, gongProject)
		warnings := strings.Join(r.Warnings, "\n")
		if len(r.Facts) != tc.facts || !strings.Contains(warnings, tc.warning) || (warnings == "") != (tc.warning == "") {
			t.Errorf("%s: got %d records and %q", tc.name, len(r.Facts), warnings)
		}
		if (err == nil) != (tc.fault == "") || !strings.Contains(fmt.Sprint(err), tc.fault) {
			t.Errorf("%s: got the error %v", tc.name, err)
		}
	}
}

func TestAZipIsJudgedBeforeItIsUnpacked(t *testing.T) {
	large := &zip.File{FileHeader: zip.FileHeader{Name: "a.json", UncompressedSize64: maxRecordBytes}}
	for files, want := range map[int]string{maxZipBytes/maxRecordBytes + 1: "limit of 256 MiB", maxZipFiles + 1: "limit of 100000 files"} {
		var archive zip.Reader
		for range files {
			archive.File = append(archive.File, large)
		}
		if _, err := recordFiles(&archive); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%d files: got %v", files, err)
		}
	}
}
