package main

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/internal/inventory"
	"github.com/changelogdb/changelogdb/internal/plan"
	"github.com/changelogdb/changelogdb/queries"
)

const planHelp = `Usage: changelogdb plan --from RELEASE --to RELEASE [PATH...]
       changelogdb plan --cluster NAME --to RELEASE

Writes an upgrade plan in Markdown, to paste into a ticket, or in JSON with
--format json. It opens with the verdict, the gaps, why to upgrade and what to
do. Then come the names in your files that break, each with its note, and for
each minor on the way the patch to land on, required actions, removals, changed
defaults and known issues. What is for others is folded.

Each PATH is read as changelogdb check reads it.

Example:
  changelogdb plan --from 1.27.8 --to 1.32 cluster/ > plan.md
`

func (a *app) plan(ctx context.Context, args []string) error {
	steps, err := queries.Get("plan-steps")
	if err != nil {
		return err
	}
	flags := questionFlags(steps, "from", "to", "on", "vendor")
	cluster := flags.String("cluster", "", "take --from and the files from the cluster of this `NAME` in the fleet, and list its add-ons")
	paths, err := a.parse("plan", planHelp, flags, args)
	if err != nil {
		return err
	}
	isJSON := a.format == "json"
	if !isJSON && a.format != "markdown" && a.format != "table" { // the last is every command's default
		return usagef("a plan is written as markdown or json, not as %s", a.format)
	}
	values := typedValues(steps, flags)
	if *cluster != "" && !flags.Changed("from") { // until the fleet is asked, any start will do to check the rest
		if !flags.Changed("to") {
			return usageError("plan needs --to\nExample: changelogdb plan --cluster prod-eu --to 1.32")
		}
		values["from"] = values["to"]
	}
	if err := steps.Check(values); err != nil {
		return err
	}

	typed := func(name string) string { return flags.Lookup(name).Value.String() }
	opts := plan.Options{Project: typed("project"), From: typed("from"), To: typed("to"), On: typed("on"), Vendor: typed("vendor"), Cluster: *cluster}
	if len(paths) > 0 {
		opts.ReadFiles = func(subject inventory.Subject) (*inventory.Inventory, error) {
			return inventory.Read(ctx, subject, paths, a.stdin)
		}
	}
	var p *plan.Plan
	err = a.withReader(ctx, func(tx pgx.Tx) error {
		p, err = plan.Build(ctx, tx, opts)
		return err
	})
	if err != nil {
		return err
	}

	// The document has the notices too, but it often goes to a file.
	if terminalWidth(a.stdout) == 0 {
		a.printNotices(p.Notices)
	}
	if isJSON {
		return a.print(string(p.JSON()))
	}
	return a.print(p.Markdown())
}
