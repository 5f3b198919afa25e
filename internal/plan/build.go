package plan

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/internal/inventory"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/plumbing/record"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/queries"
	"github.com/changelogdb/changelogdb/schema"
)

// Options are what the user typed. Only From and To are required.
type Options struct {
	Project  string
	From, To string
	On       string // the day for which support is told; today if empty
	Vendor   string // that runs the control plane, if From does not show it
	Cluster  string // of the fleet, which gives From, Vendor and the files where they are not set, and the add-ons

	// ReadFiles, if set, finds a project's names in the user's own files.
	ReadFiles func(inventory.Subject) (*inventory.Inventory, error)
}

// A builder asks questions in one transaction, and puts their rows into a plan.
type builder struct {
	*Plan
	tx    pgx.Tx
	opts  Options
	files *inventory.Inventory
}

// Build asks the questions in a transaction from [queries.Begin]. A wrong option is a [queries.ParamError].
func Build(ctx context.Context, tx pgx.Tx, opts Options) (*Plan, error) {
	b := &builder{tx: tx, opts: opts, files: &inventory.Inventory{}, Plan: &Plan{
		Project: opts.Project, BeforeYouStart: []Finding{}, FixedRegressions: []Note{},
		PRURLs: map[int]string{}, Gaps: queries.Gaps{}, Notices: []string{},
	}}
	// In this order: events take the place of some notes, and the links are for all that came before.
	for _, add := range []func(context.Context) error{
		b.addCluster, b.addSteps, b.addFiles, b.addFindings, b.addNotes, b.addEvents, b.addGates, b.addFixes, b.addOpenCVEs, b.addLinks,
	} {
		if err := add(ctx); err != nil {
			return nil, err
		}
	}

	own := cluster{rollout: profile.Of(b.Project).Rollout, isManaged: b.Vendor != "", hasFiles: b.FilesRead > 0, names: b.files.Names}
	own.sortOut(b.Plan)
	b.count()
	if b.Verdict = b.Gaps.Verdict(b.Summary.Breaks); b.Verdict == queries.Pass && !own.hasFiles {
		b.Verdict = queries.Unknown
	}
	return b.Plan, nil
}

// values are a question's parameters. An empty one is left out.
type values map[string]string

// run asks about the plan's project, and keeps the answer's gaps and notices as the plan's.
func (b *builder) run(ctx context.Context, question string, given values, abridged map[string][]string) (*queries.Answer, error) {
	q, err := queries.Get(question)
	if err != nil {
		return nil, err
	}
	given["project"] = b.Project
	request := queries.Request{Values: map[string][]string{}, Abridged: abridged}
	for name, value := range given {
		if value != "" {
			request.Values[name] = []string{value}
		}
	}
	answer, err := q.Run(ctx, b.tx, request)
	if err == nil {
		b.remark(answer.Notices, answer.Gaps...)
	}
	return answer, err
}

// ask is run for only the rows.
func (b *builder) ask(ctx context.Context, question string, given values) (record.Rows, error) {
	answer, err := b.run(ctx, question, given, nil)
	if err != nil {
		return nil, err
	}
	return record.All(answer.Columns, answer.Rows), nil
}

// remark says each thing once, so it leaves out a gap whose words are part of another's. The notices have the words of the gaps too.
func (b *builder) remark(notices []string, gaps ...queries.Gap) {
	for _, gap := range gaps {
		if !slices.ContainsFunc(b.Gaps, func(had queries.Gap) bool { return strings.Contains(had.Message, gap.Message) }) {
			b.Gaps, notices = append(b.Gaps, gap), append(notices, gap.Message)
		}
	}
	for _, notice := range notices {
		if !slices.Contains(b.Notices, notice) {
			b.Notices = append(b.Notices, notice)
		}
	}
}

func (b *builder) addSteps(ctx context.Context) error {
	answer, err := b.run(ctx, "plan-steps", values{"from": b.opts.From, "to": b.opts.To, "on": b.opts.On, "vendor": b.opts.Vendor}, nil)
	if err != nil {
		return err
	}
	b.Project, b.From, b.To, b.Vendor = answer.Project, answer.Values["from"][0], answer.Values["to"][0], strings.Join(answer.Values["vendor"], "")
	if b.From == b.To {
		return &queries.ParamError{Param: "to", Problem: b.To + " is the release that you run, so there is nothing to plan"}
	}
	rows := record.All(answer.Columns, answer.Rows)
	landings := lists.Map(rows, stepFrom) // the first is the release that you run
	b.History, b.FromSupport, b.Steps = rows[0].Text("history"), landings[0].Support, landings[1:]
	for i := range b.Steps {
		b.Steps[i].From = landings[i].To
	}
	return nil
}

// askOfSteps runs a question about all steps at once, and gives each row to its step.
func (b *builder) askOfSteps(ctx context.Context, question string, add func(*Step, record.Row)) error {
	via := append([]string{b.From}, lists.Map(b.Steps, func(s Step) string { return s.To })...)
	rows, err := b.ask(ctx, question, values{"via": strings.Join(via, ",")})
	for _, r := range rows {
		add(&b.Steps[r.Number("step")-1], r)
	}
	return err
}

// addFiles reads the user's files, or else takes what the fleet's load found in the cluster's.
func (b *builder) addFiles(ctx context.Context) error {
	if b.opts.ReadFiles == nil {
		return b.addClusterFiles(ctx)
	}
	known, err := queries.FieldsAndValues(ctx, b.tx, b.Project)
	if err != nil {
		return err
	}
	if b.files, err = b.opts.ReadFiles(inventory.NewSubject(b.Project, known)); err == nil {
		b.remarkOnFiles()
	}
	return err
}

func (b *builder) remarkOnFiles() {
	b.FilesRead = b.files.Files
	b.remark(b.files.Notices())
	if gap := b.files.Gap(); gap != "" {
		b.remark(nil, queries.Gap{Name: schema.GapUnreadFiles, Message: gap})
	}
}

func (b *builder) addFindings(ctx context.Context) error {
	if len(b.files.Names) == 0 {
		return nil
	}
	abridged := map[string][]string{"names": {b.files.DistinctJSON()}}
	answer, err := b.run(ctx, "check", values{"from": b.From, "to": b.To, "names": b.files.JSON()}, abridged)
	if err != nil {
		return err
	}
	for _, f := range lists.Map(record.All(answer.Columns, answer.Rows), findingFrom) {
		if step := b.stepOf(f.Release); step != nil {
			step.Findings = append(step.Findings, f)
		} else {
			b.BeforeYouStart = append(b.BeforeYouStart, f)
		}
	}
	return nil
}

func (b *builder) addNotes(ctx context.Context) error {
	return b.askOfSteps(ctx, "plan-notes", func(s *Step, r record.Row) {
		n := noteFrom(r)
		n.Release, n.PrereleaseOnly, n.Component = r.Text("release"), r.Is("prerelease_only"), r.Text("component")
		n.traits, n.gates = r.List("traits"), r.List("gates")
		switch r.Text("topic") {
		case "action":
			s.Actions = append(s.Actions, n)
		case "removal":
			s.Removals.Notes = append(s.Removals.Notes, n)
		case "default":
			s.Defaults.Notes = append(s.Defaults.Notes, n)
		case "behaviour":
			s.Behaviour = append(s.Behaviour, n)
		case "known-issue":
			s.KnownIssues = append(s.KnownIssues, n)
		}
	})
}

// addEvents adds what happened to names.
func (b *builder) addEvents(ctx context.Context) error {
	rows, err := b.ask(ctx, "lifecycle", values{"from": b.From, "to": b.To, "event": "removed,deprecated,renamed,default-on,default-off"})
	stepOf := func(e Event) *Step { return cmp.Or(b.stepOf(e.Release), &b.Steps[0]) }
	for _, events := range lists.GroupBy(lists.Map(rows, eventFrom), stepOf) {
		stepOf(events[0]).addEvents(events)
	}
	return err
}

func (b *builder) addGates(ctx context.Context) error {
	return b.askOfSteps(ctx, "plan-gates", func(s *Step, r record.Row) {
		if r.Text("state") == "never on" {
			s.gatesNeverOn[strings.ToLower(r.Text("name"))] = true
			return
		}
		by := noteFrom(r)
		by.Release = r.Text("release")
		s.turnOffAgain(r.Text("name"), by)
	})
}

func (b *builder) addFixes(ctx context.Context) error {
	return b.askOfSteps(ctx, "plan-fixes", func(s *Step, r record.Row) {
		fix := noteFrom(r)
		fix.FixedIn, fix.CVE = r.Text("fixed_in"), r.Text("cve")
		switch r.Text("topic") {
		case "cve-closed":
			s.ClosedCVEs = append(s.ClosedCVEs, cveFrom(r))
		case "lost-fix":
			s.LostFixes = append(s.LostFixes, fix)
		case "regression":
			s.KnownIssues = append(s.KnownIssues, fix)
		case "regression-fixed":
			fix.Release, fix.FixedIn = fix.FixedIn, ""
			b.FixedRegressions = append(b.FixedRegressions, fix)
		}
	})
}

// addOpenCVEs also brings the notices on what the advisories lack, which hold for each step.
func (b *builder) addOpenCVEs(ctx context.Context) error {
	rows, err := b.ask(ctx, "exposure", values{"release": b.To, "type": "cve", "on": b.opts.On, "vendor": b.Vendor})
	b.OpenCVEs = lists.Map(rows, cveFrom)
	return err
}

func (b *builder) addLinks(ctx context.Context) error {
	var prs []int
	for _, n := range b.FixedRegressions {
		prs = append(prs, n.PRs...)
	}
	for _, s := range b.Steps {
		for _, n := range append(s.notes(), s.LostFixes...) {
			prs = append(prs, n.PRs...)
		}
	}
	for _, e := range b.Events() {
		prs = append(prs, e.PRs...)
	}
	if len(prs) == 0 {
		return nil
	}
	rows, err := b.ask(ctx, "plan-links", values{"prs": strings.Join(lists.Map(lists.Distinct(prs), strconv.Itoa), ",")})
	for _, r := range rows {
		b.PRURLs[r.Number("pr")] = r.Text("url")
	}
	return err
}
