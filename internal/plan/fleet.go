package plan

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/changelogdb/changelogdb/internal/inventory"
	"github.com/changelogdb/changelogdb/internal/lookup"
	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/plumbing/record"
	"github.com/changelogdb/changelogdb/queries"
	"github.com/changelogdb/changelogdb/schema"
)

// addCluster lists the add-ons, and fills in the options that were not given from what the cluster runs.
func (b *builder) addCluster(ctx context.Context) error {
	name := b.opts.Cluster
	if name == "" {
		return nil
	}
	// An add-on's gaps are told in its state, and are not the plan's.
	aside := builder{Plan: &Plan{}, tx: b.tx}
	running, err := aside.ask(ctx, "fleet", values{"cluster": name, "on": b.opts.On})
	if err != nil {
		return err
	}
	typed, projects := cmp.Or(b.Project, schema.Kubernetes), running.Distinct("project")
	if b.Project, err = lookup.Project(typed, projects); err != nil {
		return &queries.ParamError{Param: "project", Problem: err.Error()}
	}
	own := running.Having("project", b.Project)
	if len(own) == 0 {
		return &queries.ParamError{Param: "project", Problem: name + " does not run " + typed, Nearest: lookup.Nearest(typed, projects)}
	}
	for _, r := range running {
		if r.Text("project") != b.Project {
			b.AddOns = append(b.AddOns, AddOn{r.Text("project"), r.Text("version"), stateOf(r)})
		}
	}

	oldest := slices.MinFunc(own, func(a, b record.Row) int { return versionOf(a).Compare(versionOf(b)) })
	b.opts.Vendor = cmp.Or(b.opts.Vendor, oldest.Text("vendor"))
	if b.opts.From != "" {
		return nil
	}
	if b.opts.From = oldest.Text("release"); b.opts.From == "" {
		return &queries.ParamError{Param: "cluster", Problem: fmt.Sprintf("%s runs %s, which is not loaded; load it, or give --from", name, oldest.Text("version"))}
	}
	if len(own) > 1 {
		b.Notices = append(b.Notices, fmt.Sprintf("%s runs %d versions, and the plan starts from the oldest.", name, len(own)))
	}
	return nil
}

// addClusterFiles gives the plan the names that the fleet's load found.
func (b *builder) addClusterFiles(ctx context.Context) error {
	if b.opts.Cluster == "" {
		return nil
	}
	rows, err := b.ask(ctx, "cluster-files", values{"cluster": b.opts.Cluster})
	if err != nil || len(rows) == 0 || rows[0].Value("names") == nil {
		return err
	}
	err = json.Unmarshal([]byte(rows[0].Text("names")), &b.files.Names)
	b.files.Files = len(lists.DistinctBy(b.files.Names, func(n inventory.Name) string { return n.File }))
	b.remarkOnFiles()
	return err
}

// versionStart matches a version without its vendor's suffix.
var versionStart = lazyregexp.New(`^v?\d+\.\d+\.\d+`)

// versionOf returns what to sort a row of fleet by. One that is no version comes first, so that it is not passed over.
func versionOf(r record.Row) schema.Version {
	version, _ := schema.ParseVersion(cmp.Or(r.Text("release"), versionStart.FindString(r.Text("version"))))
	return version
}

// stateOf says how an add-on is doing, in a sentence or three.
func stateOf(r record.Row) string {
	if r.Text("release") == "" {
		return "Not loaded, so nothing is known of it."
	}
	state := "No CVE is known."
	if cves := r.Number("cves"); cves > 0 {
		state = fmt.Sprintf("%s, %d to patch.", english.Count(cves, "open CVE", "open CVEs"), r.Number("to_patch"))
	}
	if r.Text("support") == "end-of-life" {
		state = "Past its end of life. " + state
	} else if day := r.Text("end_of_life"); day != "" {
		state = "Gets fixes until " + day + ". " + state
	}
	if release := r.Text("go_to"); release != "" {
		state += " Go to " + release + "."
	}
	if gaps := r.Text("gaps"); gaps != "" {
		state += " Gaps: " + gaps + "."
	}
	return state
}
