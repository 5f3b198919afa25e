package markdown

import (
	"strings"
	"testing"
)

func endsInBrackets(text string) bool { return strings.HasSuffix(text, "))") }

func TestSplit(t *testing.T) {
	letters := map[Kind]string{Blank: "_", Text: "t", Bullet: "b", Heading: "h", Code: "c"}
	for _, tc := range []struct {
		name, text, kinds string
		warnings          int
	}{
		{"plain", "# A\n\n- b\n  c\n• d", "h_btb", 0},
		{"no space after the mark", "#12\n-1\n**bold**", "ttt", 0},
		{"a hash inside a list item", "- a\n  # b", "bt", 0},
		{"underlined headings and a rule", "A\n===\n\nB\n---\n\n***", "h__h___", 0},
		{"code", "```\n# a\n- b\n```\nc", "cccct", 0},
		{"code that is not closed", "```\na\n- b\n# c", "ccbh", 1},
		{"code that is not closed before the next", "```\na\n# b\n```go\nc\n```", "cchccc", 1},
		{"code one space in", " ```diff\n- a\n```\n# b", "ccch", 0},
		{"wavy underlines", "Added\n~~~~~\n- a\n\nFixed\n~~~~~\n- b", "h_b_h_b", 0},
		{"a wavy fence", "Like this\n~~~\n- a\n~~~", "tccc", 0},
		{"a code span", "```a``` b\n- c", "tb", 0},
		{"comment", "<!--\n# a\n-->\nb", "___t", 0},
		{"comment that is not closed", "<!--\n# a\n<!-- b -->", "th_", 0},
		{"front matter", "---\ntitle: a\n---\n# b", "h", 0},
		{"lost line break", "- a ((b))- c\n- d ((e))# f", "bbbh", 0},
	} {
		file := Split(tc.text, endsInBrackets)
		var kinds strings.Builder
		for _, l := range file.Lines {
			kinds.WriteString(letters[l.Kind])
		}
		if kinds.String() != tc.kinds || len(file.Warnings) != tc.warnings {
			t.Errorf("%s: got %s, %v; want %s", tc.name, &kinds, file.Warnings, tc.kinds)
		}
	}
}

func TestSections(t *testing.T) {
	file := Split("a\n## B ##\nc\nd\n# E", endsInBrackets)
	s := Sections(file.Lines)
	if len(s) != 3 || len(s[0].Lines) != 1 || s[1].Heading.Body() != "B" || s[1].Heading.Level != 2 || len(s[1].Lines) != 2 || len(s[2].Lines) != 0 {
		t.Errorf("got %+v", s)
	}
}

func TestPlainText(t *testing.T) {
	for source, want := range map[string]string{
		"**Tea** and [milk](https://example.org)": "Tea and milk",
		"`a &amp; b`, a &amp; b, \\*":             "a &amp; b, a & b, *",
		"<code>get</code> <pod-name>":             "get <pod-name>",
		"nodes/*/logs/*/x":                        "nodes/*/logs/*/x",
		"Steps:\n\n3. boil\n4. pour":              "Steps:\n3. boil\n4. pour",
	} {
		if got := PlainText(source); got != want {
			t.Errorf("PlainText(%q) = %q, want %q", source, got, want)
		}
	}
}
