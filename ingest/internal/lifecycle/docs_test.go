package lifecycle

import (
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/golden"
)

func TestTheManualsNotesGiveItsEvents(t *testing.T) {
	_, rest, found := strings.Cut(golden.Read(t, "../../../docs/lifecycle.md"), "| The note | Its events |\n| --- | --- |\n")
	if !found {
		t.Fatal("the manual has no table of notes")
	}
	table, _, _ := strings.Cut(rest, "\n\n")
	for row := range strings.Lines(table) {
		cells := strings.Split(row, "|")
		note, want := strings.TrimSpace(cells[1]), strings.TrimSpace(cells[2])
		var events []string
		for _, e := range read(note).Events {
			events = append(events, "`"+e.Name+"` "+e.Says)
		}
		if got := strings.Join(events, ", "); got != want {
			t.Errorf("%q gives %q, and the manual says %q", note, got, want)
		}
	}
}
