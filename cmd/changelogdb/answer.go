package main

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/internal/plumbing/readonly"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/queries"
)

// formatReport is the format of an answer with its gaps, sources and verdict.
const formatReport = "report"

// ask gets an answer from run, and in the same transaction what the chosen format needs besides.
func (a *app) ask(ctx context.Context, q *queries.Question, run func(pgx.Tx) (*queries.Answer, error)) (answer *queries.Answer, err error) {
	err = a.withReader(ctx, func(tx pgx.Tx) error {
		switch answer, err = run(tx); {
		case err != nil:
		case a.format == formatReport:
			a.report, err = q.NewReport(ctx, tx, answer)
		case a.showsMarks():
			a.links, err = prLinks(ctx, tx, answer)
		}
		return err
	})
	return answer, err
}

// printAnswer writes an answer's gaps, rows and notices. So many of its rows would fail a gate.
// On a terminal the gaps come after the rows, where they do not scroll away.
func (a *app) printAnswer(answer *queries.Answer, failingRows int) error {
	if a.format == formatReport {
		return a.printReport(answer, failingRows)
	}
	onTerminal := terminalWidth(a.stdout) > 0
	if !onTerminal {
		a.printGaps(answer.Gaps)
	}
	err := a.printPage(pageOf(answer))
	if onTerminal && len(answer.Gaps)+len(answer.Notices) > 0 {
		a.notef("")
		a.printGaps(answer.Gaps)
	}
	a.printNotices(answer.Notices)
	return err
}

func pageOf(answer *queries.Answer) readonly.Page {
	return readonly.Page{
		Rows:              render.Rows{Columns: answer.Columns, Values: answer.Rows},
		Total:             answer.Total,
		TotalIsLowerBound: answer.TotalIsLowerBound,
	}
}

func (a *app) printReport(answer *queries.Answer, failingRows int) error {
	if err := a.report.Finish(answer, failingRows); err != nil {
		return err
	}
	a.printGaps(answer.Gaps)
	a.printLeftOut(pageOf(answer))
	return render.WriteObject(a.stdout, a.report)
}

// printGaps writes gaps to standard error, in every format.
func (a *app) printGaps(gaps queries.Gaps) {
	for _, gap := range gaps {
		a.printNotices([]string{gap.String()})
	}
}
