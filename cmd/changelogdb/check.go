package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/internal/inventory"
	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/queries"
	"github.com/changelogdb/changelogdb/schema"
)

const checkHelp = `Usage: changelogdb check --from RELEASE --to RELEASE PATH...

Finds the API versions, flags, feature gates, admission plugins and metrics that
your files use, and says which of them an upgrade breaks. It needs no cluster.

A PATH is a file, a folder, or - for standard input. It may hold manifests,
rendered charts, the configuration of kubeadm, the kubelet, kube-proxy or the
scheduler, systemd units, shell scripts, Prometheus rules or Grafana dashboards.
For another --project, the flags are those of the program that has its name.

  breaks  removed by --to, or locked to another value than yours
  review  deprecated, renamed, changing its default, named by a note that
          requires action, or gone from the list of gates
  info    named by any other note on the way; only with --all

Only names are printed, never values. With --fail-on, a gap, such as a template
that is not rendered, gives exit code 6, and a file that could not be read at
all gives 1.

Examples:
  changelogdb check --from 1.27.8 --to 1.32 cluster/
  helm template ./chart | changelogdb check --from 1.31 --to 1.32 --fail-on breaks -
`

// failingSeverities holds, for each value of --fail-on, the rows that fail.
var failingSeverities = map[string][]string{"breaks": {"breaks"}, "review": {"breaks", "review"}}

func (a *app) check(ctx context.Context, args []string) error {
	return asCommand(a.runCheck(ctx, args), "check", "changelogdb check --from 1.27.8 --to 1.32 cluster/")
}

// asCommand tells of a wrong parameter with a command's own name and example, in place of its question's.
func asCommand(err error, command, example string) error {
	if wrong, ok := errors.AsType[*queries.ParamError](err); ok {
		return wrong.For(command, example)
	}
	return err
}

func (a *app) runCheck(ctx context.Context, args []string) error {
	q, err := queries.Get("check")
	if err != nil {
		return err
	}
	flags := questionFlags(q, "from", "to", "all")
	failOn := flags.String("fail-on", "", "exit with 4 if a row has this `SEVERITY` or a worse one, and with 6 if a gap could hide one: breaks or review")
	offer(flags, "fail-on", "breaks", "review")
	addGateFlags(flags)
	paths, err := a.parse("check", checkHelp, flags, args)
	if err != nil {
		return err
	}
	if *failOn != "" && failingSeverities[*failOn] == nil {
		return usagef("--fail-on %.40q is not one of breaks, review", *failOn)
	}
	accepted, err := acceptedGaps(q, flags)
	if err != nil {
		return err
	}
	values := typedValues(q, flags)
	values["names"] = []string{"[]"}
	if err := q.Check(values); err != nil { // before a database is started for it
		return err
	}
	if len(paths) == 0 {
		return usageError("check needs a file, a folder, or - for standard input; see changelogdb check --help")
	}

	var files *inventory.Inventory
	var answer *queries.Answer
	err = a.withReader(ctx, func(tx pgx.Tx) error {
		if files, answer, err = a.judgeFiles(ctx, tx, q, values, paths); err != nil {
			return err
		}
		return a.prepareOutput(ctx, tx, q, answer)
	})
	if err != nil {
		return err
	}

	if gap := files.Gap(); gap != "" {
		answer.Gaps = answer.Gaps.With(queries.Gap{Name: schema.GapUnreadFiles, Message: gap})
	}
	answer.Gaps.Accept(accepted)
	threshold := cmp.Or(*failOn, "breaks") // a report has a verdict without a gate too
	if a.report != nil {
		delete(a.report.Parameters, "names")
		a.report.Parameters["paths"], a.report.Parameters["fail-on"] = paths, threshold
	}

	rows := countBySeverity(answer) // of all rows, whatever the limit hides
	failing := 0
	for _, severity := range failingSeverities[threshold] {
		failing += rows[severity]
	}
	answer.Notices = slices.Concat(files.Notices(), answer.Notices, []string{verdict(rows, answer.Gaps, files)})
	if a.limit > 0 {
		answer.Rows = answer.Rows[:min(a.limit, len(answer.Rows))]
	}
	if err := a.printAnswer(answer, failing); err != nil || *failOn == "" {
		return err
	}
	if failing == 0 && len(files.Unread) > 0 {
		return fmt.Errorf("--fail-on %s cannot pass, since %s not be read", *failOn, english.Count(len(files.Unread), "file could", "files could"))
	}
	return gateError("--fail-on "+*failOn, answer.Gaps, failing, false)
}

// judgeFiles settles the project and the releases first, since the project says which names to look for.
func (a *app) judgeFiles(ctx context.Context, tx pgx.Tx, q *queries.Question, typed map[string][]string, paths []string) (*inventory.Inventory, *queries.Answer, error) {
	settled, err := q.Run(ctx, tx, queries.Request{Values: typed, DryRun: true})
	if err != nil {
		return nil, nil, err
	}
	files, err := a.readFiles(ctx, tx, settled.Project, paths)
	if err != nil {
		return nil, nil, err
	}
	values := settled.Values
	values["project"], values["names"] = []string{settled.Project}, []string{files.JSON()}
	answer, err := q.Run(ctx, tx, queries.Request{Values: values})
	if err != nil {
		return nil, nil, err
	}
	isSaid := func(notice string) bool { return slices.Contains(settled.Notices, notice) }
	answer.Notices = slices.Concat(settled.Notices, slices.DeleteFunc(answer.Notices, isSaid))
	return files, answer, nil
}

// readFiles finds the names of a project, which is given by its full name.
func (a *app) readFiles(ctx context.Context, tx pgx.Tx, project string, paths []string) (*inventory.Inventory, error) {
	known, err := queries.FieldsAndValues(ctx, tx, project)
	if err != nil {
		return nil, err
	}
	return inventory.Read(ctx, inventory.NewSubject(project, known), paths, a.stdin)
}

func countBySeverity(answer *queries.Answer) map[string]int {
	column := slices.Index(answer.Columns, "severity")
	rows := map[string]int{}
	for _, row := range answer.Rows {
		rows[fmt.Sprint(row[column])]++
	}
	return rows
}

// verdict is the last line, which is the one that people read.
func verdict(rows map[string]int, gaps queries.Gaps, files *inventory.Inventory) string {
	text := fmt.Sprintf("%s, and %d to review.", english.Count(rows["breaks"], "use breaks", "uses break"), rows["review"])
	toReview := english.Count(rows["review"], "use is", "uses are")
	switch gaps.Verdict(rows["breaks"]) {
	case queries.Pass:
		text = fmt.Sprintf("Nothing is known to break, and %s to review.", toReview)
	case queries.Unknown:
		text = fmt.Sprintf("Cannot tell whether anything breaks, for the gaps above (%s); %s to review.", strings.Join(gaps.Open(), ", "), toReview)
	}
	if partly := len(files.Unread) + len(files.AsText); partly > 0 {
		text += fmt.Sprintf(" %s not read in full.", english.Count(partly, "file was", "files were"))
	}
	return text
}
