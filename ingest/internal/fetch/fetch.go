// Package fetch is the first step of a load: it finds the inputs, gets and hashes those
// that may have changed, and names them. It works before the lock is taken, so that
// a slow server holds up no other load, and it knows the database only by its ledger.
package fetch

import (
	"context"
	"encoding/hex"
	"errors"
	"io"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/changelogdb/changelogdb/ingest/internal/ledger"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
)

// A Request says which inputs a load wants. Its fields are explained in ingest.Options.
type Request struct {
	Changelogs []string
	Facts      map[string][]string
	Stdin      io.Reader

	Upstream, Mirror, GitHubAPI string
	Release, TagPrefix          string

	IsOtherProject bool // than Kubernetes
	KeepGoing      bool
}

// A Fetcher gets the inputs of one load.
type Fetcher struct {
	Client   *source.Client
	Known    ledger.Ledger
	Progress func(doing string, done, total int)

	EndedMinors []string // whose files need no check on each load
}

// Gather finds, hashes and names all inputs. heldBy is as in ledger.NameByContent.
func (f Fetcher) Gather(ctx context.Context, req Request, heldBy func(*source.Input) []string) Batch {
	b := req.namedInputs()
	if req.Upstream != "" {
		b = b.plus(f.upstreamInputs(ctx, source.Mirror(req.Upstream), req.KeepGoing))
	}
	f.Known.NameByPlace(b.Inputs)
	f.assumeEndedUnchanged(b.Inputs)
	b = f.GetAll(ctx, b)
	f.nameByMinor(b.Inputs)
	f.Known.NameByPlace(b.Inputs) // again, for those that were renamed
	if req.Upstream != "" {
		b = b.plus(f.references(ctx, source.Mirror(req.Upstream), b.Inputs))
	}
	f.Known.NameByContent(b.Inputs, heldBy)
	return b.withoutRepeats()
}

const concurrentFetches = 6

// GetAll gets each input that is not yet at hand, and makes a failure of any that it cannot get.
func (f Fetcher) GetAll(ctx context.Context, b Batch) Batch {
	var (
		errs  = make([]error, len(b.Inputs))
		group errgroup.Group
		mu    sync.Mutex
		done  int
	)
	group.SetLimit(concurrentFetches)
	for i, in := range b.Inputs {
		group.Go(func() error {
			errs[i] = f.get(ctx, in)
			mu.Lock()
			defer mu.Unlock()
			done++
			f.Progress("fetching", done, len(errs)+1)
			return nil
		})
	}
	_ = group.Wait() // the errors are in errs

	got := Batch{Failures: b.Failures}
	for i, in := range b.Inputs {
		switch err := errs[i]; {
		case err == nil:
			got.Inputs = append(got.Inputs, in)
		case errors.Is(err, source.ErrNotFound) && in.MayBeAbsent && !f.wasThere(in):
			got.absent = append(got.absent, in)
		default:
			failed := in.Fail(err)
			failed.Optional = in.Optional && in.IsRemote() // a missing file is a slip, but a server may be down
			got.Failures = append(got.Failures, failed)
		}
	}
	return got
}

// wasThere reports whether an input is stored, unless it has a name of its own and the stored copy is from another place.
func (f Fetcher) wasThere(in *source.Input) bool {
	stored := f.Known.Stored(in)
	return stored.ID != 0 && (!in.IsNamed || stored.Location == in.Place())
}

// get hashes an input. It leaves a body on its server only if the input can be skipped.
func (f Fetcher) get(ctx context.Context, in *source.Input) error {
	isAtHand := in.SHA256 != nil && (in.HasBytes() || f.Known.IsUnchanged(in))
	if isAtHand {
		return nil
	}
	in.IsAssumed = false
	if !in.IsRemote() {
		return in.Open()
	}
	stored := f.Known.Stored(in)
	if !f.Known.IsIntact(in) || stored.URL != in.Location {
		stored = ledger.Source{} // it is no use to hear that the stored copy is current
	}
	sha256, err := hex.DecodeString(stored.SHA256)
	if err != nil {
		return err
	}
	if in.Repository != "" {
		return f.fetchReleases(ctx, in, stored.ETag, sha256)
	}
	return f.Client.Fetch(ctx, in, stored.ETag, sha256)
}
