package ingest

import (
	"context"
	"encoding/hex"
	"errors"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/ingest/internal/store"
	"github.com/changelogdb/changelogdb/schema"
)

// A fetcher gets the inputs of one load. It works before the lock is taken, so
// that a slow server holds up no other load.
type fetcher struct {
	client   *source.Client
	known    ledger
	progress func(doing string, done, total int)
}

// gather finds and hashes all inputs.
func (f fetcher) gather(ctx context.Context, opts Options) batch {
	all := namedInputs(opts)
	if opts.Upstream != "" {
		all = all.plus(f.upstreamInputs(ctx, source.Mirror(opts.Upstream), opts.KeepGoing))
	}
	f.known.nameByPlace(all.inputs)
	return f.getAll(ctx, all)
}

// namedInputs returns the inputs that the user named.
func namedInputs(opts Options) (b batch) {
	add := func(kind string, extensions, args []string) {
		for _, arg := range args {
			inputs, err := find(kind, arg, extensions, opts)
			if err != nil {
				b.failures = append(b.failures, failure{kind: kind, name: source.NameOf(arg), err: err})
			}
			b.inputs = append(b.inputs, inputs...)
		}
	}

	add(kindChangelog, changelogExtensions, opts.Sources)
	// Kubernetes has no empty changelog, so one that is named is a failed download or a slip.
	isOtherProject := opts.Project != "" && opts.Project != schema.Kubernetes
	for _, in := range b.inputs {
		in.release, in.tagPrefix = opts.Release.String(), opts.TagPrefix
		in.mayBeEmpty = len(b.inputs) > 1 && (in.InFolder || isOtherProject)
	}

	for _, kind := range facts.Kinds {
		add(kind.Name, kind.Extensions, opts.sourcesOf(kind.Name))
	}
	return b
}

// find returns the inputs that one argument names.
func find(kind, arg string, extensions []string, opts Options) (inputs []*input, err error) {
	if kind == kindChangelog && strings.HasPrefix(arg, githubScheme) {
		in, err := githubInput(arg, opts)
		if err != nil {
			return nil, err
		}
		return []*input{in}, nil
	}
	if opts.Mirror != "" && strings.HasPrefix(arg, "https://") {
		file, err := source.Mirror(opts.Mirror).Input(arg)
		if err != nil {
			return nil, err
		}
		return []*input{newInput(kind, file)}, nil
	}
	files, err := source.Find(arg, extensions, opts.Stdin)
	for _, file := range files {
		inputs = append(inputs, newInput(kind, file))
	}
	return inputs, err
}

const concurrentFetches = 6

// getAll gets each input that is not yet at hand, and makes a failure of any that it cannot get.
func (f fetcher) getAll(ctx context.Context, b batch) batch {
	var (
		errs  = make([]error, len(b.inputs))
		group errgroup.Group
		mu    sync.Mutex
		done  int
	)
	group.SetLimit(concurrentFetches)
	for i, in := range b.inputs {
		group.Go(func() error {
			errs[i] = f.get(ctx, in)
			mu.Lock()
			defer mu.Unlock()
			done++
			f.progress("fetching", done, len(errs)+1)
			return nil
		})
	}
	_ = group.Wait() // the errors are in errs

	got := batch{failures: b.failures}
	for i, in := range b.inputs {
		switch err := errs[i]; {
		case err == nil:
			got.inputs = append(got.inputs, in)
		case errors.Is(err, source.ErrNotFound) && in.mayBeAbsent && f.known.stored(in).ID == 0:
			got.absent = append(got.absent, in)
		default:
			failed := in.fail(err)
			failed.optional = in.Optional && in.IsRemote() // a missing file is a slip, but a server may be down
			got.failures = append(got.failures, failed)
		}
	}
	return got
}

// get hashes an input. It leaves a body on its server only if the input can be skipped.
func (f fetcher) get(ctx context.Context, in *input) error {
	isAtHand := in.SHA256 != nil && (in.HasBytes() || f.known.isUnchanged(in))
	if isAtHand {
		return nil
	}
	if !in.IsRemote() {
		return in.Open()
	}
	stored := f.known.stored(in)
	if !f.known.isIntact(in) || stored.URL != in.Location {
		stored = store.Source{} // it is no use to hear that the stored copy is current
	}
	sha256, err := hex.DecodeString(stored.SHA256)
	if err != nil {
		return err
	}
	if in.repository != "" {
		return f.fetchReleases(ctx, in, stored.ETag, sha256)
	}
	return f.client.Fetch(ctx, in.Input, stored.ETag, sha256)
}
