package plan

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/inventory"
	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/queries"
	"github.com/changelogdb/changelogdb/schema"
)

// A running is a row of the question fleet.
type running struct {
	project, version, release, vendor, support, endOfLife, goTo string
	cves, toPatch                                               int
	gaps                                                        []string
}

func (r *running) columns() fields {
	return fields{
		"project": &r.project, "version": &r.version, "release": &r.release, "vendor": &r.vendor, "support": &r.support,
		"end_of_life": &r.endOfLife, "go_to": &r.goTo, "cves": &r.cves, "to_patch": &r.toPatch, "gaps": &r.gaps,
	}
}

// takeFromFleet fills in the options that were not given, from what the cluster runs.
func (b *builder) takeFromFleet(ctx context.Context, opts *Options) error {
	// An add-on's gaps are told in its state, and are not the plan's.
	all, _, err := ask(ctx, &asker{tx: b.tx}, "fleet", values{"cluster": opts.Cluster, "on": opts.On}, (*running).columns)
	if err != nil {
		return err
	}
	b.project = cmp.Or(b.project, schema.Kubernetes)
	if err := b.takeFiles(ctx, opts); err != nil { // which also gives the project its full name
		return err
	}

	var own []running
	for _, r := range all {
		if r.project == b.project {
			own = append(own, r)
		} else {
			b.plan.AddOns = append(b.plan.AddOns, AddOn{r.project, r.version, r.state()})
		}
	}
	if len(own) == 0 {
		return &queries.ParamError{Param: "cluster", Problem: fmt.Sprintf("%s does not run %s", opts.Cluster, b.project)}
	}
	oldest := slices.MinFunc(own, func(a, b running) int { return a.parsed().Compare(b.parsed()) })
	opts.Vendor = cmp.Or(opts.Vendor, oldest.vendor)
	if opts.From != "" {
		return nil
	}
	if oldest.release == "" {
		return &queries.ParamError{Param: "cluster", Problem: fmt.Sprintf("%s runs %s, which is not loaded; load it, or give --from", opts.Cluster, oldest.version)}
	}
	opts.From = oldest.release
	if len(own) > 1 {
		b.notices = append(b.notices, fmt.Sprintf("%s runs %d versions, and the plan starts from the oldest.", opts.Cluster, len(own)))
	}
	return nil
}

// takeFiles gives the plan the names that the fleet's load found, unless it has files of its own.
func (b *builder) takeFiles(ctx context.Context, opts *Options) error {
	a := &b.asker
	if opts.Files != nil {
		a = &asker{tx: b.tx, project: b.project} // the gaps of the stored files do not count
	}
	_, answer, err := ask(ctx, a, "cluster-files", values{"cluster": opts.Cluster}, func(*struct{}) fields { return nil })
	if err != nil {
		return err
	}
	if b.project = answer.Project; opts.Files != nil || len(answer.Rows) == 0 {
		return nil
	}
	opts.Files = &inventory.Inventory{}
	if names, hasNames := answer.Rows[0][slices.Index(answer.Columns, "names")].(json.RawMessage); hasNames {
		err = json.Unmarshal(names, &opts.Files.Names)
	}
	files := map[string]bool{}
	for _, n := range opts.Files.Names {
		files[n.File] = true
	}
	opts.Files.Files = len(files)
	return err
}

// versionStart matches a version without its vendor's suffix.
var versionStart = lazyregexp.New(`^v?\d+\.\d+\.\d+`)

// parsed returns the version to sort by. One that is no version comes first, so that it is not passed over.
func (r running) parsed() schema.Version {
	version, _ := schema.ParseVersion(cmp.Or(r.release, versionStart.FindString(r.version)))
	return version
}

// state says how an add-on is doing, in a sentence or three.
func (r running) state() string {
	if r.release == "" {
		return "Not loaded, so nothing is known of it."
	}
	var sentences []string
	if r.support == "end-of-life" {
		sentences = append(sentences, "Past its end of life.")
	} else if r.endOfLife != "" {
		sentences = append(sentences, "Gets fixes until "+r.endOfLife+".")
	}
	if r.cves == 0 {
		sentences = append(sentences, "No CVE is known.")
	} else {
		sentences = append(sentences, fmt.Sprintf("%s, %d to patch.", english.Count(r.cves, "open CVE", "open CVEs"), r.toPatch))
	}
	if r.goTo != "" {
		sentences = append(sentences, "Go to "+r.goTo+".")
	}
	if len(r.gaps) > 0 {
		sentences = append(sentences, "Gaps: "+strings.Join(r.gaps, ", ")+".")
	}
	return strings.Join(sentences, " ")
}
