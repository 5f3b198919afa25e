package ingest

import (
	"bytes"
	"cmp"
	"context"
	"encoding/hex"
	"errors"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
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
	return withoutRepeats(f.getAll(ctx, all))
}

// namedInputs returns the inputs that the user named.
func namedInputs(opts Options) (b batch) {
	add := func(kind string, extensions, args []string) {
		for _, arg := range args {
			files, err := source.Find(arg, extensions, opts.Stdin)
			if err != nil {
				b.failures = append(b.failures, failure{kind: kind, name: source.NameOf(arg), err: err})
			}
			for _, file := range files {
				in := newInput(kind, file)
				if kind == kindChangelog {
					in.release = opts.Release.String()
				}
				b.inputs = append(b.inputs, in)
			}
		}
	}
	add(kindChangelog, changelogExtensions, opts.Sources)
	for _, kind := range facts.Kinds {
		add(kind.Name, kind.Extensions, opts.sourcesOf(kind.Name))
	}
	return b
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
		return f.client.Fetch(ctx, in.Input, "", nil)
	}
	sha256, err := hex.DecodeString(stored.SHA256)
	if err != nil {
		return err
	}
	return f.client.Fetch(ctx, in.Input, stored.ETag, sha256)
}

// withoutRepeats sorts the inputs, so that their order on the command line decides
// nothing, and keeps one of each name.
func withoutRepeats(b batch) batch {
	slices.SortStableFunc(b.inputs, func(x, y *input) int {
		return cmp.Or(cmp.Compare(x.kind, y.kind), cmp.Compare(x.Name, y.Name))
	})
	b.inputs = slices.CompactFunc(b.inputs, func(later, earlier *input) bool {
		repeated := later.kind == earlier.kind && later.Name == earlier.Name
		if repeated && !bytes.Equal(later.SHA256, earlier.SHA256) {
			b.failures = append(b.failures, later.fail(earlier.Refuse(
				"it differs from %s, and a source is known by its base name; load one of them, or rename one", later.Location)))
		}
		return repeated
	})
	return b
}
