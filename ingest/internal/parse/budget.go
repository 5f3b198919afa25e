package parse

import (
	"fmt"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

// Real changelogs stay well under half of each of these.
const (
	maxLinesPerMiB = 100_000
	maxNotesPerMiB = 15_000
	maxLinksPerMiB = 100_000
)

// A budget bounds the rows that a file makes, and with them the time to load it.
type budget struct {
	notes, links int
	heirs        int // notes that name no SIG, and may inherit any
	sigs         map[schema.SIG]bool
}

func newBudget(text string) (*budget, error) {
	mebibytes := len(text)>>20 + 1
	if most := maxLinesPerMiB * mebibytes; max(strings.Count(text, "\n"), strings.Count(text, "\r")) > most {
		return nil, Problem{most, fmt.Sprintf("the file has more than the limit of %d lines for each MiB", maxLinesPerMiB)}
	}
	return &budget{notes: maxNotesPerMiB * mebibytes, links: maxLinksPerMiB * mebibytes, sigs: map[schema.SIG]bool{}}, nil
}

func (b *budget) spend(r *Release) error {
	b.notes -= 1 + len(r.Entries) + len(r.Dependencies) + len(r.Advisories)
	for _, e := range r.Entries {
		b.links -= len(e.PRs) + len(e.Authors) + len(e.SIGs)
		for _, sig := range e.SIGs {
			b.sigs[sig] = true
		}
		if len(e.SIGs) == 0 {
			b.heirs++
		}
	}
	switch line := max(r.Line, 1); {
	case b.notes < 0:
		return Problem{line, fmt.Sprintf("the file has more than the limit of %d notes and releases for each MiB", maxNotesPerMiB)}
	case b.links < b.heirs*len(b.sigs):
		return Problem{line, fmt.Sprintf("the notes could have more than the limit of %d PRs, authors and SIGs for each MiB", maxLinksPerMiB)}
	}
	return nil
}
