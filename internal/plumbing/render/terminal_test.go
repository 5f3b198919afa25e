package render

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func show(t *testing.T, terminal Terminal, rows Rows) string {
	t.Helper()
	var b strings.Builder
	if err := terminal.Write(&b, rows); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestANoteKeepsItsLists(t *testing.T) {
	rows := Rows{Prose: "text", Columns: []string{"sigs", "text", "why"}, Values: [][]any{{
		[]any{"apps", "auth", "network", "node", "storage"},
		"This sentence was broken by the editor of the person who first\nwrote it:\n- one item that is long enough to be wrapped\n  - inside it\n2. two",
		"label",
	}}}
	for width, want := range map[int]string{
		74: `
sigs                      text                                       why
----                      ----                                       ---
apps, auth, network,      This sentence was broken by the editor of  label
node, storage             the person who first wrote it:
                          - one item that is long enough to be
                            wrapped
                            - inside it
                          2. two
`,
		44: `
sigs: apps, auth, network, node, storage
    This sentence was broken by the editor
    of the person who first wrote it:
    - one item that is long enough to be
      wrapped
      - inside it
    2. two
    why: label
`,
	} {
		if diff := cmp.Diff(want[1:], show(t, Terminal{Width: width}, rows)); diff != "" {
			t.Errorf("at width %d:\n%s", width, diff)
		}
	}
}

func TestOneLongListPadsNoOtherRow(t *testing.T) {
	long := strings.Repeat("x", 40)
	rows := Rows{Columns: []string{"sigs", "n"}, Values: [][]any{{"node", "1"}, {long, "2"}, {"network", "3"}}}
	var b strings.Builder
	if err := Write(&b, rows, "table"); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff("sigs     n\n----     -\nnode     1\n"+long+"  2\nnetwork  3\n", b.String()); diff != "" {
		t.Error(diff)
	}
}

func TestOnlyAWebAddressIsALink(t *testing.T) {
	for link, want := range map[string]string{
		"https://example.org/1":        "\x1b]8;;https://example.org/1\x1b\\1\x1b]8;;\x1b\\",
		"https://example.org/\x1b\\hi": "1",
		"file:///notes":                "1",
	} {
		if got := (Mark{Link: link}).paint("1"); got != want {
			t.Errorf("%q: got %q", link, got)
		}
	}
}

// At any width, no line is too long and no letter is lost, and marks move nothing.
func TestAnyRowsFit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"x", "xxxxxxx", strings.Repeat("x", 50), " ", " ", "\n", "\n- ", "\n      ", "\t", "日本", "\u00a0"}
	text := func(most int) (s string) {
		for range random.IntN(most) {
			s += pieces[random.IntN(len(pieces))]
		}
		return s
	}
	everything := func([]any, string, string) Mark { return Mark{Color: Red, Link: "https://a.org"} }

	for range 500 {
		row := []any{text(4), []any{text(3), text(3), text(3)}, text(30), text(4)}
		rows := Rows{Prose: "note", Columns: []string{"a", "list", "note", "b"}, Values: [][]any{row}}
		width := 20 + random.IntN(180)
		got := show(t, Terminal{Width: width}, rows)
		if strings.Count(got, "x") != strings.Count(Plain(row), "x") {
			t.Fatalf("letters of %q are lost at width %d:\n%s", row, width, got)
		}
		for line := range strings.SplitSeq(got, "\n") {
			if columns(line) > width {
				t.Fatalf("%q is wider than %d:\n%s", row, width, got)
			}
		}
		if marked := show(t, Terminal{Width: width, Mark: everything}, rows); escapes.ReplaceAllString(marked, "") != got {
			t.Fatalf("marks moved the text of %q:\n%s", row, marked)
		}
	}
}
