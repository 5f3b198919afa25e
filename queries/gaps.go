package queries

import (
	"slices"

	"github.com/changelogdb/changelogdb/schema"
)

// A Gap could hide a row of the kind that was asked for. The user can close it, or accept it by its name.
type Gap struct {
	Name     string `json:"name"`
	Message  string `json:"message"` // what is lacking, and how to close it
	Accepted bool   `json:"accepted"`
}

func (g Gap) String() string {
	if g.Accepted {
		return "Gap " + g.Name + " (accepted): " + g.Message
	}
	return "Gap " + g.Name + ": " + g.Message
}

// Gaps are those of one answer, or of several that are shown together.
type Gaps []Gap

// With returns the gaps, and after them each of the others that they lack.
func (gaps Gaps) With(others ...Gap) Gaps {
	for _, other := range others {
		if !slices.Contains(gaps, other) {
			gaps = append(gaps, other)
		}
	}
	return gaps
}

// Accept marks the gaps of these names as accepted.
func (gaps Gaps) Accept(names []string) {
	for i, gap := range gaps {
		gaps[i].Accepted = gap.Accepted || slices.Contains(names, gap.Name)
	}
}

// Open returns the names of those that are not accepted, each once.
func (gaps Gaps) Open() (names []string) {
	for _, gap := range gaps {
		if !gap.Accepted && !slices.Contains(names, gap.Name) {
			names = append(names, gap.Name)
		}
	}
	return names
}

// A Verdict is what an answer means to a gate.
type Verdict string

// The verdicts.
const (
	Pass    Verdict = "pass"
	Fail    Verdict = "fail"
	Unknown Verdict = "unknown"
)

// Verdict judges an answer that has these gaps, and so many rows that fail. A pass must be earned.
func (gaps Gaps) Verdict(failingRows int) Verdict {
	switch {
	case failingRows > 0:
		return Fail
	case len(gaps.Open()) > 0:
		return Unknown
	}
	return Pass
}

// GapNames returns, sorted, the names of all our gaps and of any that this question adds.
// One list of accepted gaps can so serve several gates.
func (q *Question) GapNames() []string {
	names := schema.Gaps()
	for _, r := range q.remarks {
		names = append(names, r.gaps...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
