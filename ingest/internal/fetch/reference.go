package fetch

import (
	"context"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// A referenceFetch gets what upstream publishes for each minor and each gate. Upstream has no index
// of those files, so each is asked for by its name. What cannot change is asked for once.
type referenceFetch struct {
	Fetcher
	mirror source.Mirror
	minors []string // oldest first; the last may not be out
	memo   memo
	got    Batch
}

// references returns the inputs to add to a plain load's others, which are at hand.
func (f Fetcher) references(ctx context.Context, mirror source.Mirror, others []*source.Input) Batch {
	r := &referenceFetch{Fetcher: f, mirror: mirror}
	for _, in := range others {
		if in.Kind == source.Index {
			for _, changelog := range in.Lists {
				r.minors = append(r.minors, kubernetes.MinorOf(changelog))
			}
		}
	}
	if r.minors == nil {
		return Batch{}
	}
	r.memo = readMemo(f.Known, r.minors[len(r.minors)-1])
	r.getMinors(ctx)
	r.getGateLists(ctx)
	r.getGatePages(ctx, slices.Concat(others, r.got.Inputs))

	// What the user names takes the place of upstream's copy.
	r.got.Inputs = slices.DeleteFunc(r.got.Inputs, func(in *source.Input) bool {
		return slices.ContainsFunc(others, func(named *source.Input) bool { return named.Kind == in.Kind && named.Name == in.Name })
	})
	r.got.Inputs = append(r.got.Inputs, r.memo.input())
	return r.got
}

// A wanted file has a name as a source, and a public address.
type wanted struct {
	kind, name, address string

	mayChange bool // it is asked for on each load
	mayAppear bool // and so it is while it is absent
}

func (r *referenceFetch) input(w wanted) *source.Input {
	in := upstreamInput(r.mirror, w.kind, w.address)
	in.Name, in.IsNamed, in.MayBeAbsent = w.name, true, true
	return in
}

// has reports whether a file is stored or was just fetched, from that address.
func (r *referenceFetch) has(w wanted) bool {
	return r.wasFetched(w) || strings.HasSuffix(r.Known.Stored(r.input(w)).Location, publicPath(w.address))
}

func (r *referenceFetch) wasFetched(w wanted) bool {
	return slices.ContainsFunc(r.got.Inputs, func(in *source.Input) bool { return strings.HasSuffix(in.Location, publicPath(w.address)) })
}

// publicPath is the part of an address that is the same on any mirror.
func publicPath(address string) string {
	return "/" + strings.SplitN(address, "/", 4)[3]
}

// getAll fetches what is not settled. It stops at the first failure, which is most often
// a rate limit, and leaves the rest to the next load.
func (r *referenceFetch) getAll(ctx context.Context, files []wanted) {
	files = slices.DeleteFunc(files, func(w wanted) bool {
		return r.memo.absent[publicPath(w.address)] || !w.mayChange && r.has(w) && r.Known.IsIntact(r.input(w))
	})
	for some := range slices.Chunk(files, 2*concurrentFetches) {
		if r.got.Failures != nil {
			return
		}
		var b Batch
		for _, w := range some {
			b.Inputs = append(b.Inputs, r.input(w))
		}
		got := r.GetAll(ctx, b)
		for i, w := range some {
			if !w.mayAppear && slices.Contains(got.absent, b.Inputs[i]) {
				r.memo.absent[publicPath(w.address)] = true
			}
		}
		r.got = r.got.plus(got)
	}
}

// isRecent reports whether a minor may be the newest that is out, or the one after it.
func (r *referenceFetch) isRecent(minor string) bool {
	return slices.Index(r.minors, minor) >= len(r.minors)-2
}

func (r *referenceFetch) filesOf(minor, branch string) (files []wanted) {
	for _, ref := range profile.Kubernetes.References {
		if schema.Minor(minor).Compare(ref.Since) >= 0 {
			address := kubernetes.ReferenceURL(minor, branch, ref.File)
			isOnMain := address != kubernetes.ReferenceURL(minor, kubernetes.ReleaseBranch(minor), ref.File)
			files = append(files, wanted{facts.Reference, minor + "/" + ref.File, address, isOnMain, r.isRecent(minor)})
		}
	}
	return files
}

// getMinors fetches each minor from its branch of the site. The minor after the last that has one is on main.
func (r *referenceFetch) getMinors(ctx context.Context) {
	var files []wanted
	for _, minor := range slices.Backward(r.minors) {
		files = append(files, r.filesOf(minor, kubernetes.ReleaseBranch(minor))...)
	}
	r.getAll(ctx, files)

	for _, minor := range slices.Backward(r.minors) {
		hasBranch := slices.ContainsFunc(r.filesOf(minor, kubernetes.ReleaseBranch(minor)), func(w wanted) bool {
			return strings.HasSuffix(w.name, ".md") && r.has(w)
		})
		if newest := string(schema.Minor(minor).Next()); hasBranch {
			if slices.Contains(r.minors, newest) {
				r.getAll(ctx, slices.DeleteFunc(r.filesOf(newest, kubernetes.SiteMain), func(w wanted) bool { return !w.mayChange }))
			}
			return
		}
	}
}

// getGateLists fetches the list of each minor's branch, which keeps the gates that master's has dropped.
func (r *referenceFetch) getGateLists(ctx context.Context) {
	for _, minor := range r.minors {
		for _, address := range kubernetes.GateListURLs(minor) {
			list := wanted{kind: facts.FeatureGates, name: minor + "/" + kubernetes.ReleaseBranch(minor) + ".yaml", address: address, mayAppear: r.isRecent(minor)}
			if stored := r.Known.Stored(r.input(list)); stored.ID != 0 && !r.has(list) {
				continue // it is at the other place
			}
			if r.getAll(ctx, []wanted{list}); r.has(list) {
				break
			}
		}
	}
}
