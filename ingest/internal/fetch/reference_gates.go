package fetch

import (
	"context"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/ingest/internal/lifecycle"
	"github.com/changelogdb/changelogdb/ingest/internal/parse"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

var gateName = lazyregexp.New(`^[A-Z]\w{1,200}$`)

// getGatePages fetches the page of each gate that upstream's files name and master's list
// lacks, since only the page says when it went. No name of a user's is ever asked for.
func (r *referenceFetch) getGatePages(ctx context.Context, inputs []*source.Input) {
	named := make([][]string, len(inputs))
	var readers errgroup.Group
	readers.SetLimit(source.AtOnce())
	for i, in := range inputs {
		switch {
		case !in.Implied:
		case in.HasBytes() && (!r.Known.IsUnchanged(in) || r.memo.isNew):
			readers.Go(func() error { named[i] = gatesNamedBy(in); return nil })
		case isMastersList(in):
			named[i] = r.Known.Stored(in).Held
		}
	}
	_ = readers.Wait() // none fails

	var living []string
	for i, gates := range named {
		if isMastersList(inputs[i]) {
			living = gates
		}
		for _, gate := range gates {
			if gateName.MatchString(gate) {
				r.memo.gates[gate] = true
			}
		}
	}
	if living == nil {
		return // without that list, every gate would seem to need its page
	}

	var pages []wanted
	for _, gate := range slices.Sorted(maps.Keys(r.memo.gates)) {
		if !slices.Contains(living, gate) {
			page := wanted{kind: facts.FeatureGates, name: gate + ".md", address: kubernetes.GatePageURL(gate)}
			page.mayChange = !slices.Contains(r.Known.Stored(r.input(page)).Held, gate+" removed") // the page of a removed gate is final
			pages = append(pages, page)
		}
	}
	// Those that were never fetched come first, so that each load under a rate limit gets further.
	r.getAll(ctx, slices.DeleteFunc(slices.Clone(pages), r.has))
	r.getAll(ctx, slices.DeleteFunc(pages, func(w wanted) bool { return !r.has(w) || r.wasFetched(w) }))
}

// isMastersList reports whether an input is the list of gates on upstream's master.
func isMastersList(in *source.Input) bool {
	return in.Implied && in.Kind == facts.FeatureGates && strings.HasSuffix(in.Location, publicPath(kubernetes.FeatureGatesURL))
}

// gatesNamedBy returns the gates of a changelog, a list or a page. One that cannot be read has none, and is refused later.
func gatesNamedBy(in *source.Input) (gates []string) {
	if in.Kind == facts.FeatureGates || in.Kind == facts.Reference && path.Ext(in.Name) == ".md" {
		kind, _ := facts.KindNamed(in.Kind)
		reading, _ := kind.Read(in, facts.Options{Project: schema.Kubernetes, Name: in.Name})
		return reading.Names(schema.TypeFeatureGate)
	}
	if in.Kind != source.Changelog {
		return nil
	}
	text, err := in.Text()
	if err != nil {
		return nil
	}
	doc, err := parse.Parse(text, parse.Options{Project: schema.Kubernetes, Name: path.Base(in.Name)})
	if err != nil {
		return nil
	}
	for _, release := range doc.Releases {
		for _, entry := range release.Entries {
			for _, m := range lifecycle.Read(&entry, schema.Kubernetes, release.Version).Mentions {
				if m.Type == schema.TypeFeatureGate {
					gates = append(gates, m.Name)
				}
			}
		}
	}
	return gates
}
