package plan

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/internal/inventory"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/queries"
	"github.com/changelogdb/changelogdb/schema"
)

// Options are what the user typed. Only From and To are required.
type Options struct {
	Project  string
	From, To string
	On       string               // the day for which support is told; today if empty
	Files    *inventory.Inventory // the user's own
	Vendor   string               // that runs the control plane, if From does not show it
	Cluster  string               // of the fleet, which gives From, Files and Vendor where they are not set, and the add-ons
}

type builder struct {
	asker
	plan *Plan
	on   string
}

// Build asks the questions in a transaction from [queries.Begin]. A wrong option is a [queries.ParamError].
func Build(ctx context.Context, tx pgx.Tx, opts Options) (*Plan, error) {
	b := &builder{
		asker: asker{tx: tx, project: opts.Project, gaps: queries.Gaps{}, notices: []string{}},
		on:    opts.On,
		plan:  &Plan{BeforeYouStart: []Finding{}, FixedRegressions: []Note{}, PRURLs: map[int]string{}},
	}
	if opts.Cluster != "" {
		if err := b.takeFromFleet(ctx, &opts); err != nil {
			return nil, err
		}
	}
	if err := b.addSteps(ctx, opts); err != nil {
		return nil, err
	}
	if err := b.addFindings(ctx, opts.Files); err != nil {
		return nil, err
	}
	// In this order: events take the place of some notes, and the links are for all that came before.
	for _, add := range []func(context.Context) error{b.addNotes, b.addEvents, b.addGates, b.addFixes, b.addOpenCVEs, b.addLinks} {
		if err := add(ctx); err != nil {
			return nil, err
		}
	}
	b.finish(opts.Files)
	return b.plan, nil
}

// finish says whom each note is for, and sums up.
func (b *builder) finish(files *inventory.Inventory) {
	p := b.plan
	own := cluster{rollout: profile.Of(p.Project).Rollout, isManaged: p.Vendor != "", hasFiles: p.FilesRead > 0}
	if files != nil {
		own.names = files.Names
	}
	for i := range p.Steps {
		own.sortOut(&p.Steps[i], p.Findings())
	}
	p.count()

	p.Gaps, p.Notices, p.Verdict = b.gaps, b.notices, b.gaps.Verdict(p.Summary.Breaks)
	if p.Verdict == queries.Pass && !own.hasFiles {
		p.Verdict = queries.Unknown
	}
}

func (b *builder) addSteps(ctx context.Context, opts Options) error {
	landings, answer, err := ask(ctx, &b.asker, "plan-steps", values{"from": opts.From, "to": opts.To, "on": opts.On, "vendor": opts.Vendor}, (*landing).columns)
	if err != nil {
		return err
	}
	p := b.plan
	p.Project, p.From, p.To = answer.Project, answer.Values["from"][0], answer.Values["to"][0]
	if p.From == p.To {
		return &queries.ParamError{Param: "to", Problem: p.To + " is the release that you run, so there is nothing to plan"}
	}
	p.Vendor = strings.Join(answer.Values["vendor"], "")
	p.FromSupport, p.History = landings[0].Support, landings[0].history
	for i, l := range landings[1:] {
		s := l.Step
		s.From = landings[i].To
		// The JSON has a list, never null, where a step has nothing.
		s.Findings, s.Actions, s.KnownIssues, s.ClosedCVEs, s.LostFixes = []Finding{}, []Note{}, []Note{}, []CVE{}, []Note{}
		s.Removals, s.Defaults, s.Behaviour = Changes{[]Note{}, []Event{}}, Changes{[]Note{}, []Event{}}, []Note{}
		s.gatesNeverOn = map[string]bool{}
		p.Steps = append(p.Steps, s)
	}
	return nil
}

// via returns the start and each landing, as the questions about all steps take them.
func (b *builder) via() values {
	releases := []string{b.plan.From}
	for _, step := range b.plan.Steps {
		releases = append(releases, step.To)
	}
	return values{"via": strings.Join(releases, ",")}
}

func (b *builder) addNotes(ctx context.Context) error {
	rows, _, err := ask(ctx, &b.asker, "plan-notes", b.via(), (*stepNote).columns)
	if err != nil {
		return err
	}
	for _, row := range rows {
		switch step := &b.plan.Steps[row.step-1]; row.topic {
		case "action":
			step.Actions = append(step.Actions, row.Note)
		case "removal":
			step.Removals.Notes = append(step.Removals.Notes, row.Note)
		case "default":
			step.Defaults.Notes = append(step.Defaults.Notes, row.Note)
		case "behaviour":
			step.Behaviour = append(step.Behaviour, row.Note)
		case "known-issue":
			step.KnownIssues = append(step.KnownIssues, row.Note)
		}
	}
	return nil
}

func (b *builder) addGates(ctx context.Context) error {
	rows, _, err := ask(ctx, &b.asker, "plan-gates", b.via(), (*stepGate).columns)
	for _, row := range rows {
		if step := &b.plan.Steps[row.step-1]; row.state == "off again" {
			step.turnOffAgain(row.name, row.Note)
		} else {
			step.gatesNeverOn[strings.ToLower(row.name)] = true
		}
	}
	return err
}

func (b *builder) addFixes(ctx context.Context) error {
	rows, _, err := ask(ctx, &b.asker, "plan-fixes", b.via(), (*stepFix).columns)
	if err != nil {
		return err
	}
	for _, row := range rows {
		fix := Note{FixedIn: row.FixedIn, CVE: row.ID, PRs: row.prs, Text: row.Text, Markdown: row.markdown}
		switch step := &b.plan.Steps[row.step-1]; row.topic {
		case "cve-closed":
			step.ClosedCVEs = append(step.ClosedCVEs, row.CVE)
		case "lost-fix":
			step.LostFixes = append(step.LostFixes, fix)
		case "regression":
			step.KnownIssues = append(step.KnownIssues, fix)
		case "regression-fixed":
			fix.Release, fix.FixedIn = fix.FixedIn, ""
			b.plan.FixedRegressions = append(b.plan.FixedRegressions, fix)
		}
	}
	return nil
}

// addOpenCVEs also brings the notices on what the advisories lack, which hold for each step.
func (b *builder) addOpenCVEs(ctx context.Context) error {
	cves, _, err := ask(ctx, &b.asker, "exposure", values{"release": b.plan.To, "type": "cve", "on": b.on, "vendor": b.plan.Vendor}, (*CVE).columns)
	if err != nil {
		return err
	}
	b.plan.OpenCVEs = cves
	return nil
}

// addEvents adds what happened to names.
func (b *builder) addEvents(ctx context.Context) error {
	given := values{"from": b.plan.From, "to": b.plan.To, "event": "removed,deprecated,renamed,default-on,default-off"}
	events, _, err := ask(ctx, &b.asker, "lifecycle", given, (*Event).columns)
	if err != nil {
		return err
	}
	byStep := map[*Step][]Event{}
	for _, e := range events {
		step := cmp.Or(b.plan.stepOf(e.Release), &b.plan.Steps[0])
		byStep[step] = append(byStep[step], e)
	}
	for step, events := range byStep {
		step.addEvents(events)
	}
	return nil
}

func (b *builder) addFindings(ctx context.Context, files *inventory.Inventory) error {
	if files == nil {
		return nil
	}
	b.plan.FilesRead = files.Files
	b.notices = appendNew(b.notices, files.Notices()...)
	if gap := files.Gap(); gap != "" {
		b.addGap(queries.Gap{Name: schema.GapUnreadFiles, Message: gap})
	}
	if len(files.Names) == 0 {
		return nil
	}
	findings, _, err := ask(ctx, &b.asker, "check", values{"from": b.plan.From, "to": b.plan.To, "names": files.JSON()}, (*Finding).columns)
	if err != nil {
		return err
	}
	for _, f := range findings {
		if step := b.plan.stepOf(f.Release); step != nil {
			step.Findings = append(step.Findings, f)
		} else {
			b.plan.BeforeYouStart = append(b.plan.BeforeYouStart, f)
		}
	}
	return nil
}

// stepOf returns the step that brings a release or a minor. It is nil for one that the start has, and for none.
func (p *Plan) stepOf(release string) *Step {
	if strings.Count(release, ".") == 1 {
		release += ".0"
	}
	isAfter := func(landing string) bool {
		a, errA := schema.ParseVersion(release)
		b, errB := schema.ParseVersion(landing)
		return errA == nil && errB == nil && a.Compare(b) > 0
	}
	for i, step := range slices.Backward(p.Steps) {
		if isAfter(step.From) {
			return &p.Steps[i]
		}
	}
	return nil
}

func (b *builder) addLinks(ctx context.Context) error {
	var numbers []string
	add := func(prs []int) {
		for _, pr := range prs {
			numbers = append(numbers, strconv.Itoa(pr))
		}
	}
	for _, f := range b.plan.Findings() {
		add(f.PRs)
	}
	for _, note := range b.plan.FixedRegressions {
		add(note.PRs)
	}
	for _, step := range b.plan.Steps {
		for _, note := range slices.Concat(step.notes(), step.LostFixes) {
			add(note.PRs)
		}
		for _, e := range slices.Concat(step.Removals.Names, step.Defaults.Names) {
			add(e.PRs)
		}
	}
	if len(numbers) == 0 {
		return nil
	}
	slices.Sort(numbers)
	links, _, err := ask(ctx, &b.asker, "plan-links", values{"prs": strings.Join(slices.Compact(numbers), ",")}, (*prLink).columns)
	for _, l := range links {
		b.plan.PRURLs[l.pr] = l.url
	}
	return err
}
