package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// The dashboard reads these views, and must say what the questions say.
func TestBIViewsAgreeWithTheQuestions(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	c.ok(t, "load", file(t, "relisted.md", "# v1.73.0\n### Deprecation\n"+
		"- Deprecated the kubelet's `--steep-time` flag in favor of `--steep-duration`. (#900110, @sample-al)\n- Deprecated saucers. (#900700, @sample-al)"))
	rowsOf := func(args ...string) (rows []map[string]any) {
		if err := json.Unmarshal([]byte(c.ok(t, append(args, "--format", "json")...)), &rows); err != nil {
			t.Fatal(err)
		}
		return rows
	}
	for question, view := range map[string]string{
		"deprecations --from 1.70.0 --to 1.71": "SELECT DISTINCT version AS release, text, evidence FROM changelog.bi_deprecation_sigs WHERE minor = '1.71'",
		"deprecations --from 1.71.0 --to 1.72": "SELECT DISTINCT version AS release, text, evidence FROM changelog.bi_deprecation_sigs WHERE minor = '1.72'",
		"deprecations --from 1.72.0 --to 1.73": "SELECT DISTINCT version AS release, text, evidence FROM changelog.bi_deprecation_sigs WHERE minor = '1.73'",
		"cves":                                 "SELECT cve, minor, fixed_in, evidence, title AS text FROM changelog.bi_cve_first_fixes",
		"regressions --confirmed":              "SELECT DISTINCT regression_evidence AS evidence, change_text AS text FROM changelog.bi_entry_sigs WHERE is_regression",
	} {
		shown := rowsOf("sql", view)
		asked := rowsOf(strings.Fields("query " + question)...)
		if len(shown) == 0 {
			t.Fatal("no rows:", view)
		}
		for _, row := range asked {
			maps.DeleteFunc(row, func(column string, _ any) bool { return shown[0][column] == nil })
		}
		inAnyOrder := cmpopts.SortSlices(func(a, b map[string]any) bool { return fmt.Sprint(a) < fmt.Sprint(b) })
		if diff := cmp.Diff(asked, shown, inAnyOrder); diff != "" {
			t.Errorf("%s (-question +view):\n%s", question, diff)
		}
	}
}
