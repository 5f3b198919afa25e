package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/internal/findings"
	"github.com/changelogdb/changelogdb/internal/inventory"
	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/queries"
	"github.com/changelogdb/changelogdb/schema"
)

const checkHelp = `Usage: changelogdb check --from RELEASE --to RELEASE PATH...

Finds the API versions, fields, labels, annotations, taints, flags, feature
gates, admission plugins and metrics that your files use, and says which of them
an upgrade breaks. It needs no cluster.

A PATH is a file, a folder, or - for standard input. It may hold manifests,
Kustomizations, rendered charts, the configuration of Kubernetes' programs,
systemd units, scripts, Prometheus rules or Grafana dashboards. For another
--project, its flags, Helm values, ConfigMap and PromQL functions are read.

  breaks  removed or ignored by --to, or locked to another value than yours
  review  deprecated, renamed, changing its default, named by a note that
          requires action, or lacking in --to
  info    named by any other note on the way; only with --all

A value is printed only if it is itself a known name. With --fail-on, a gap,
such as a template that is not rendered, gives exit code 6, and a file that
could not be read at all gives 1.

Examples:
  changelogdb check --from 1.27.8 --to 1.32 cluster/
  helm template ./chart | changelogdb check --from 1.31 --to 1.32 --fail-on breaks -
  changelogdb check --from 1.31 --to 1.32 --fail-on review --baseline main.json .
`

// failingSeverities holds, for each value of --fail-on, the rows that fail.
var failingSeverities = map[string][]string{"breaks": {"breaks"}, "review": {"breaks", "review"}}

// A checkRequest is what the command line of check asks.
type checkRequest struct {
	values   map[string][]string
	paths    []string
	failOn   string
	accepted []string          // gaps
	baseline findings.Baseline // nil without --baseline
}

func (a *app) parseCheck(q *queries.Question, args []string) (r checkRequest, err error) {
	flags := questionFlags(q, "from", "to", "all")
	flags.StringVar(&r.failOn, "fail-on", "", "exit with 4 if a row has this `SEVERITY` or a worse one, and with 6 if a gap could hide one: breaks or review")
	offer(flags, "fail-on", "breaks", "review")
	baseline := flags.String("baseline", "", "let only the rows fail that are new since this `FILE`, an earlier --format json")
	addAcceptGap(flags)
	if r.paths, err = a.parse("check", checkHelp, flags, args, formatSARIF, formatReport); err != nil {
		return r, err
	}
	if r.failOn != "" && failingSeverities[r.failOn] == nil {
		return r, usagef("--fail-on %.40q is not one of breaks, review", r.failOn)
	}
	if r.accepted, err = acceptedGaps(q, flags); err != nil {
		return r, err
	}
	r.values = typedValues(q, flags)
	r.values["names"] = []string{"[]"}
	if err := q.Check(r.values); err != nil { // before a database is started for it
		return r, err
	}
	if len(r.paths) == 0 {
		return r, usageError("check needs a file, a folder, or - for standard input; see changelogdb check --help")
	}
	if *baseline != "" {
		if r.baseline, err = findings.ReadBaseline(*baseline); err != nil {
			return r, fmt.Errorf("--baseline: %w", err)
		}
	}
	return r, nil
}

func (a *app) check(ctx context.Context, args []string) error {
	q, err := queries.Get("check")
	if err != nil {
		return err
	}
	r, err := a.parseCheck(q, args)
	if err != nil {
		return err
	}
	var files *inventory.Inventory
	answer, err := a.ask(ctx, q, func(tx pgx.Tx) (answer *queries.Answer, err error) {
		files, answer, err = a.judgeFiles(ctx, tx, q, r.values, r.paths)
		return answer, err
	})
	if err != nil {
		return err
	}

	answer.Gaps.Accept(r.accepted)
	if gap := files.Gap(); gap != "" {
		isAccepted := slices.Contains(r.accepted, schema.GapUnreadFiles) && len(files.Unread) == 0
		answer.Gaps = answer.Gaps.With(queries.Gap{Name: schema.GapUnreadFiles, Message: gap, Accepted: isAccepted})
	}
	threshold := cmp.Or(r.failOn, "breaks") // a report has a verdict without a gate too
	if a.report != nil {
		delete(a.report.Parameters, "names")
		a.report.Parameters["paths"], a.report.Parameters["fail-on"] = r.paths, threshold
	}

	found := findings.Of(answer)
	if r.baseline != nil {
		r.baseline.Mark(found)
		addIsNew(answer, found)
	}
	failing := findings.CountNew(found, failingSeverities[threshold]...) // of all rows, whatever the limit hides
	answer.Notices = slices.Concat(files.Notices(), answer.Notices, []string{verdict(found, answer.Gaps)})
	if a.limit > 0 {
		answer.Rows = answer.Rows[:min(a.limit, len(answer.Rows))]
	}
	if a.format == formatSARIF {
		err = a.printSARIF(answer, found[:len(answer.Rows)], failing, r.baseline != nil)
	} else {
		err = a.printAnswer(answer, failing)
	}
	switch {
	case err != nil || r.failOn == "":
		return err
	case failing == 0 && len(files.Unread) > 0:
		return fmt.Errorf("--fail-on %s cannot pass, since %s not be read", r.failOn, english.Count(len(files.Unread), "file could", "files could"))
	}
	return gateError("--fail-on "+r.failOn, answer.Gaps, failing, false)
}

// judgeFiles settles the project and the releases first, since the project says which names to look for.
func (a *app) judgeFiles(ctx context.Context, tx pgx.Tx, q *queries.Question, typed map[string][]string, paths []string) (*inventory.Inventory, *queries.Answer, error) {
	settled, err := q.Run(ctx, tx, queries.Request{Values: typed, DryRun: true})
	if err != nil {
		return nil, nil, err
	}
	known, err := queries.FieldsAndValues(ctx, tx, settled.Project)
	if err != nil {
		return nil, nil, err
	}
	files, err := inventory.Read(ctx, inventory.NewSubject(settled.Project, known), paths, a.stdin)
	if err != nil {
		return nil, nil, err
	}
	values := settled.Values
	values["project"], values["names"] = []string{settled.Project}, []string{files.JSON()}
	answer, err := q.Run(ctx, tx, queries.Request{Values: values, Abridged: map[string][]string{"names": {files.DistinctJSON()}}})
	if err != nil {
		return nil, nil, err
	}
	answer.Notices = lists.Distinct(slices.Concat(settled.Notices, answer.Notices))
	return files, answer, nil
}
