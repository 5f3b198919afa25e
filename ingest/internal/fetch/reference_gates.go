package fetch

import (
	"context"
	"maps"
	"path"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/ingest/internal/lifecycle"
	"github.com/changelogdb/changelogdb/ingest/internal/read"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

var gateName = lazyregexp.New(`^[A-Z]\w{1,200}$`)

// getGatePages fetches the page of each gate that upstream's files name and master's list
// lacks, since only the page says when it went. No name of a user's is ever asked for.
func (r *referenceFetch) getGatePages(ctx context.Context, inputs []*source.Input) {
	mastersPlace := r.upstreamInput(facts.FeatureGates, kubernetes.FeatureGatesURL).Location
	var living []string
	var news []*source.Input
	for _, in := range inputs {
		if in.Location == mastersPlace {
			living = r.Known.Stored(in).Held
		}
		mayNameGates := in.Kind == facts.FeatureGates || path.Ext(in.Name) == ".md" && (in.Kind == source.Changelog || in.Kind == facts.Reference)
		if in.Implied && mayNameGates && in.HasBytes() && (r.memo.isNew || !r.Known.IsUnchanged(in)) {
			news = append(news, in)
		}
	}
	for in, reading := range r.Reader.All(ctx, news) { // one that cannot be read names none, and is refused later
		if in.Location == mastersPlace {
			living = reading.Held
		}
		for _, gate := range gatesIn(reading) {
			r.memo.gates[gate] = true
		}
	}
	if len(living) == 0 {
		return // without that list, every gate would seem to need its page
	}

	var fresh, stored []wanted
	for _, gate := range slices.Sorted(maps.Keys(r.memo.gates)) {
		if slices.Contains(living, gate) {
			continue
		}
		page := r.want(facts.FeatureGates, "", gate+".md", kubernetes.PageURL(kubernetes.SiteMain, "feature-gates/"+gate+".md"))
		page.mayChange = !slices.Contains(r.Known.Stored(page.Input).Held, facts.RemovalOf(gate))
		if r.has(page) {
			stored = append(stored, page)
		} else {
			fresh = append(fresh, page)
		}
	}
	r.getAll(ctx, append(fresh, stored...)...) // in that order, so that each load under a rate limit gets further
}

// gatesIn returns the gates that a changelog, a list or a page names.
func gatesIn(r read.Reading) []string {
	gates := r.Names(schema.TypeFeatureGate)
	for _, release := range r.Releases {
		for _, entry := range release.Entries {
			for _, m := range lifecycle.Read(&entry, schema.Kubernetes, release.Version).Mentions {
				if m.Type == schema.TypeFeatureGate {
					gates = append(gates, m.Name)
				}
			}
		}
	}
	return slices.DeleteFunc(gates, func(gate string) bool { return !gateName.MatchString(gate) })
}
