package fetch

import (
	"context"
	"path"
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
	minors []schema.Minor // those that are or may be out, newest first
	memo   memo
	got    Batch
}

// references returns the inputs to add to a plain load's others, which are at hand.
func (f Fetcher) references(ctx context.Context, others []*source.Input) Batch {
	index := slices.IndexFunc(others, func(in *source.Input) bool { return in.Kind == source.Index })
	if index < 0 {
		return Batch{}
	}
	changelogs := others[index].Lists
	r := &referenceFetch{Fetcher: f, memo: readMemo(f.Known, kubernetes.MinorOf(changelogs[len(changelogs)-1]))}
	for _, changelog := range slices.Backward(changelogs) {
		if minor := kubernetes.MinorOf(changelog); f.mayBeOut(minor, others) {
			r.minors = append(r.minors, minor)
		}
	}
	r.getMinors(ctx)
	r.getGateLists(ctx)
	r.getGatePages(ctx, slices.Concat(others, r.got.Inputs))

	// What the user names takes the place of upstream's copy.
	r.got.Inputs = slices.DeleteFunc(r.got.Inputs, func(in *source.Input) bool { return slices.ContainsFunc(others, in.IsSameSource) })
	r.got.Inputs = append(r.got.Inputs, r.memo.input())
	return r.got
}

// mayBeOut is true of a minor unless its changelog is unchanged, and has no .0.
func (f Fetcher) mayBeOut(minor schema.Minor, inputs []*source.Input) bool {
	isUnchanged := slices.ContainsFunc(inputs, func(in *source.Input) bool {
		return in.Kind == source.Changelog && in.Minor == minor && f.Known.IsUnchanged(in)
	})
	return !isUnchanged || f.Known.Owner(minor.First().String()).ID != 0
}

// A wanted file is one that upstream may have.
type wanted struct {
	*source.Input
	path string // the part of its address that is the same on any mirror

	mayChange bool // it is asked for again each week
	mayAppear bool // it is asked for on each load while it is absent
}

// want returns a file of one minor, or with none a gate's page.
func (r *referenceFetch) want(kind string, minor schema.Minor, name, address string) wanted {
	in := r.upstreamInput(kind, address)
	in.Name, in.IsNamed, in.MayBeAbsent = path.Join(string(minor), name), true, true
	isRecent := slices.Contains(r.minors[:min(2, len(r.minors))], minor)
	return wanted{Input: in, path: "/" + strings.SplitN(address, "/", 4)[3], mayAppear: isRecent}
}

// has reports whether a file is stored or was just fetched, from that address.
func (r *referenceFetch) has(w wanted) bool {
	return slices.Contains(r.got.Inputs, w.Input) || strings.HasSuffix(r.Known.Stored(w.Input).Location, w.path)
}

// getAll fetches what is not settled. It stops at the first failure, which is most often
// a rate limit, and leaves the rest to the next load.
func (r *referenceFetch) getAll(ctx context.Context, files ...wanted) {
	files = slices.DeleteFunc(slices.Clone(files), func(w wanted) bool {
		isCurrent := r.has(w) && r.Known.IsIntact(w.Input) && (!w.mayChange || r.mayRest(w.Input))
		return isCurrent || r.memo.absent[w.path]
	})
	for some := range slices.Chunk(files, 2*concurrentFetches) {
		if r.got.Failures != nil {
			return
		}
		var b Batch
		for _, w := range some {
			b.Inputs = append(b.Inputs, w.Input)
		}
		r.got = r.got.plus(r.GetAll(ctx, b))
		for _, w := range some {
			if w.IsAbsent && !w.mayAppear {
				r.memo.absent[w.path] = true
			}
		}
	}
}

// filesOf returns the reference of a minor: the pages on a branch of the site, and the description of its APIs.
func (r *referenceFetch) filesOf(minor schema.Minor, branch string) (pages, swagger []wanted) {
	for _, ref := range profile.Kubernetes.References {
		switch {
		case minor.Compare(ref.Since) < 0:
		case path.Ext(ref.File) == ".md":
			page := r.want(facts.Reference, minor, ref.File, kubernetes.PageURL(branch, ref.File))
			page.mayChange = branch == kubernetes.SiteMain
			pages = append(pages, page)
		default:
			swagger = append(swagger, r.want(facts.Reference, minor, ref.File, kubernetes.SwaggerURL(minor)))
		}
	}
	return pages, swagger
}

// getMinors fetches each minor from its branch of the site, which it gets when the next is out.
// The minor after the last that has one is on main.
func (r *referenceFetch) getMinors(ctx context.Context) {
	var onMain schema.Minor
	for i, minor := range r.minors {
		pages, swagger := r.filesOf(minor, kubernetes.ReleaseBranch(minor))
		if isNewest := i == 0; isNewest {
			pages = nil
		}
		r.getAll(ctx, append(swagger, pages...)...)
		if onMain == "" && slices.ContainsFunc(pages, r.has) {
			onMain = minor.Next()
		}
	}
	if slices.Contains(r.minors, onMain) {
		pages, _ := r.filesOf(onMain, kubernetes.SiteMain)
		r.getAll(ctx, pages...)
	}
}

// getGateLists fetches the list of each minor's branch, which keeps the gates that master's has dropped.
func (r *referenceFetch) getGateLists(ctx context.Context) {
	for _, minor := range r.minors {
		for _, address := range kubernetes.GateListURLs(minor) {
			list := r.want(facts.FeatureGates, minor, kubernetes.ReleaseBranch(minor)+".yaml", address)
			if isAtOtherPlace := r.Known.Stored(list.Input).ID != 0 && !r.has(list); isAtOtherPlace {
				continue
			}
			if r.getAll(ctx, list); r.has(list) {
				break
			}
		}
	}
}
