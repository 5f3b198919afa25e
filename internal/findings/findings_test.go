package findings

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestOnlyWhatTheBaselineLacksIsNew(t *testing.T) {
	at := func(file string, line int, severity string) Finding {
		return Finding{Severity: severity, File: file, Line: line, Type: "flag", Name: "--steep"}
	}
	folder, _ := os.Getwd()
	baseline := Baseline{at("./a.yaml", 5, "breaks"), at("b.yaml", 1, "review")}
	for name, test := range map[string]struct {
		found []Finding
		known []bool
	}{
		"moved":            {[]Finding{at("a.yaml", 9, "breaks")}, []bool{true}},
		"by its full path": {[]Finding{at(filepath.Join(folder, "a.yaml"), 5, "breaks")}, []bool{true}},
		"used once more":   {[]Finding{at("a.yaml", 2, "breaks"), at("a.yaml", 5, "breaks")}, []bool{false, true}},
		"moved, and twice": {[]Finding{at("a.yaml", 7, "breaks"), at("a.yaml", 8, "breaks")}, []bool{true, false}},
		"in another file":  {[]Finding{at("c.yaml", 5, "breaks")}, []bool{false}},
		"graver":           {[]Finding{at("b.yaml", 1, "breaks")}, []bool{false}},
	} {
		baseline.Mark(test.found)
		if !slices.EqualFunc(test.found, test.known, func(f Finding, known bool) bool { return f.IsKnown == known }) {
			t.Errorf("%s: got %+v", name, test.found)
		}
	}
}

func TestReadBaseline(t *testing.T) {
	const rows = `[{"severity": "breaks", "file": "a", "line": 1, "name": "--steep", "kind": null, "prs": [1]}]`
	fromPowerShell, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(rows + "\r\n")
	const refused = -1
	for content, want := range map[string]int{
		rows: 1, fromPowerShell: 1, `{"rows": ` + rows + `}`: 1, "[]\n": 0,
		"": refused, "null": refused, rows[:30]: refused, `{"runs": []}`: refused, `[{"cve": "x"}]`: refused, "severity,file\n": refused,
	} {
		path := filepath.Join(t.TempDir(), "baseline.json")
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		got, err := ReadBaseline(path)
		if errors.Is(err, errNoBaseline) != (want == refused) || len(got) != max(want, 0) {
			t.Errorf("%q: got %v, %v", content, got, err)
		}
	}
}

func TestSARIFKeepsTextAsText(t *testing.T) {
	for file, want := range map[string]string{"./my charts/a#1.yaml": "my%20charts/a%231.yaml", "a:b.yaml": "./a:b.yaml", "/etc/tea": "file:///etc/tea"} {
		if got := uri(file); got != want {
			t.Errorf("%s: got %s, want %s", file, got, want)
		}
	}
	if got, want := message("{0} [tea](javascript:x)")["text"], "{{0}} [tea] (javascript:x)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
