package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/findings"
	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/queries"
)

const formatSARIF = "sarif"

// addIsNew gives the rows the column is_new, and puts the new ones first, where no limit hides them. It keeps found in step.
func addIsNew(answer *queries.Answer, found []findings.Finding) {
	var newRows, knownRows [][]any
	var newOnes, knownOnes []findings.Finding
	for i, f := range found {
		if row := slices.Concat(answer.Rows[i], []any{!f.IsKnown}); f.IsKnown {
			knownRows, knownOnes = append(knownRows, row), append(knownOnes, f)
		} else {
			newRows, newOnes = append(newRows, row), append(newOnes, f)
		}
	}
	answer.Columns, answer.Rows = append(answer.Columns, "is_new"), slices.Concat(newRows, knownRows)
	copy(found, slices.Concat(newOnes, knownOnes))
}

func (a *app) printSARIF(answer *queries.Answer, found []findings.Finding, failing int, hasBaseline bool) error {
	a.printGaps(answer.Gaps)
	a.printLeftOut(pageOf(answer))
	run := findings.Run{
		Version: programVersion(), Findings: found, HasBaseline: hasBaseline,
		Verdict: answer.Gaps.Verdict(failing), Gaps: answer.Gaps, Notices: answer.Notices,
	}
	err := render.WriteObject(a.stdout, run.SARIF())
	a.printNotices(answer.Notices)
	return err
}

// verdict is the last line, which is the one that people read.
func verdict(found []findings.Finding, gaps queries.Gaps) string {
	breaks, review := findings.CountNew(found, "breaks"), findings.CountNew(found, "review")
	text := fmt.Sprintf("%s, and %d to review.", english.Count(breaks, "use breaks", "uses break"), review)
	toReview := english.Count(review, "use is", "uses are")
	switch gaps.Verdict(breaks) {
	case queries.Pass:
		text = fmt.Sprintf("Nothing is known to break, and %s to review.", toReview)
	case queries.Unknown:
		text = fmt.Sprintf("Cannot tell whether anything breaks, for the gaps above (%s); %s to review.", strings.Join(gaps.Open(), ", "), toReview)
	}
	if known := len(found) - findings.CountNew(found, "breaks", "review", "info"); known > 0 {
		return fmt.Sprintf("Leaving aside %s that the baseline has: %s", english.Count(known, "row", "rows"), strings.ToLower(text[:1])+text[1:])
	}
	return text
}
