package web

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/plumbing/record"
	"github.com/changelogdb/changelogdb/queries"
	"github.com/changelogdb/changelogdb/schema"
)

var sampleLinks = links{
	Project: schema.Kubernetes, projects: []string{schema.Kubernetes, "a/b"},
	releases: []string{"v1.70.0", "v1.70.1"}, minors: []string{"1.70"},
}

func TestWhatACellLinksTo(t *testing.T) {
	for _, c := range []struct {
		column string
		value  any
		others map[string]any
		want   string
	}{
		{"a_new_column", "v1.70.1", nil, "/release/v1.70.1"},
		{"introduced_in", "1.70.1", nil, "/release/v1.70.1"},
		{"introduced_in", "1.70", nil, "/q/releases?minor=1.70"},
		{"fixed_in", "v1.70.9", nil, ""}, // it is not loaded
		{"new_version", "v1.70.1", nil, ""},
		{"score", json.Number("1.70"), nil, ""},
		{"url", "https://example.org/a", nil, "https://example.org/a"},
		{"url", "javascript:x", nil, ""},
		{"prs", []any{json.Number("7")}, nil, "/change/7"},
		{"pr", json.Number("7"), map[string]any{"project": "a/b"}, "/change/7?project=a%2Fb"},
		{"release", "v9.0.0", map[string]any{"project": "a/b"}, "/release/v9.0.0?project=a%2Fb"},
		{"prs", []any{}, map[string]any{"kind": "bug", "text": "a & b"}, "/change?text=a+%26+b"},
		{"name", "apps/v1", map[string]any{"type": "api"}, "/name/apps%2Fv1"},
		{"name", "CVE-2099-1111", map[string]any{"type": "cve"}, "/q/cves?id=CVE-2099-1111"},
	} {
		r := record.Row{Columns: []string{c.column}, Values: []any{c.value}}
		for column, value := range c.others {
			r.Columns, r.Values = append(r.Columns, column), append(r.Values, value)
		}
		if got := sampleLinks.Table(record.Rows{r}).Rows[0][0].Items[0].Href; got != c.want {
			t.Errorf("%s = %v links to %q, want %q", c.column, c.value, got, c.want)
		}
	}
}

func TestProse(t *testing.T) {
	const line = "A line that is long enough for an editor to have broken it"
	for text, want := range map[string]string{
		line + "\nhere.":               line + " here.",
		line + "\n- an item":           line + "\n- an item",
		line + ":\nkind: Pod\nspec: a": line + ":\nkind: Pod\nspec: a",
	} {
		if got := unwrapLines(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}

	long := strings.Repeat("héllo ", 200)
	if start, rest := fold(long); rest == "" || start+" "+rest != long {
		t.Errorf("folded into %q and %q", start, rest)
	}

	notice := sampleLinks.OurWords("Go to v1.70.1, not v1.70.9, with --to")
	if !slices.Contains(notice, item{Text: "v1.70.1", Href: "/release/v1.70.1"}) || !slices.Contains(notice, item{Text: "v1.70.9"}) || !slices.Contains(notice, item{Text: "--to", Class: "code"}) {
		t.Errorf("got %q", notice)
	}

	got := sampleLinks.prose("CVE-2099-1111 (https://example.org/a).")
	want := sentence{{}, {Text: "CVE-2099-1111", Href: "/q/cves?id=CVE-2099-1111"}, {Text: " ("}, {Text: "https://example.org/a", Href: "https://example.org/a"}, {Text: ")."}}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestWords(t *testing.T) {
	for got, want := range map[string]string{
		inWords("median_days_to_fix"): "Median days to fix", inWords("kep_urls"): "KEP URLs", inWords("is_regression"): "Regression",
		count(1, "row", "rows"): "1 row", count(1002003, "row", "rows"): "1,002,003 rows",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNoQuestionTakesAParameterOfThePage(t *testing.T) {
	for _, name := range queries.Names() {
		q, err := queries.Get(name)
		if err != nil || slices.ContainsFunc(q.Params, func(p queries.Param) bool { return slices.Contains(pageParams, p.Name) }) {
			t.Errorf("%s takes one of %v, or: %v", name, pageParams, err)
		}
	}
}
