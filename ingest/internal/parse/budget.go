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
	notes      int // that may still come
	links      int // from a note to a PR, an author or a SIG, that may still come
	withoutSIG int // notes that name no SIG, and so may inherit each of sigs
	sigs       map[schema.SIG]bool
}

func newBudget(text string) (*budget, error) {
	mebibytes := len(text)>>20 + 1
	lines := max(strings.Count(text, "\n"), strings.Count(text, "\r"))
	if most := maxLinesPerMiB * mebibytes; lines > most {
		return nil, Problem{Line: most, Message: fmt.Sprintf("the file has more than the limit of %d lines for each MiB", maxLinesPerMiB)}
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
			b.withoutSIG++
		}
	}
	switch line := max(r.Line, 1); {
	case b.notes < 0:
		return tooManyNotes(line)
	case b.links < b.withoutSIG*len(b.sigs):
		return Problem{Line: line, Message: fmt.Sprintf("the notes could have more than the limit of %d PRs, authors and SIGs for each MiB", maxLinksPerMiB)}
	}
	return nil
}

func tooManyNotes(line int) Problem {
	return Problem{Line: max(line, 1), Message: fmt.Sprintf("the file has more than the limit of %d notes and releases for each MiB", maxNotesPerMiB)}
}
