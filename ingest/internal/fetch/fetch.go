// Package fetch is the first step of a load: it finds the inputs, gets and hashes those
// that may have changed, and names them. It works before the lock is taken, so that
// a slow server holds up no other load, and it knows the database only by its ledger.
package fetch

import (
	"context"
	"net/http"
	"path"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/github"
	"github.com/changelogdb/changelogdb/ingest/internal/ledger"
	"github.com/changelogdb/changelogdb/ingest/internal/read"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/schema"
)

// A Fetcher gets the inputs of one load.
type Fetcher struct {
	Options
	Client *source.Client
	Known  ledger.Ledger
	Reader read.Reader // some inputs are known by what they say, or name others

	EndedMinors []schema.Minor // long ago, so that their files hardly ever change
}

// Gather finds, hashes and names all inputs.
func (f Fetcher) Gather(ctx context.Context) Batch {
	b := f.namedInputs().plus(f.upstreamInputs(ctx))
	f.Known.NameByPlace(b.Inputs)
	f.assumeEndedUnchanged(b.Inputs)
	b = f.GetAll(ctx, b)
	f.nameByMinor(b.Inputs)
	f.Known.NameByPlace(b.Inputs) // again, for those that were renamed
	b = b.plus(f.references(ctx, b.Inputs))
	f.Known.NameByContent(b.Inputs, func(in *source.Input) []string { return f.Reader.One(in).Held })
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
		case source.HasStatus(err, http.StatusNotFound) && in.MayBeAbsent && !f.wasThere(in):
			in.IsAbsent = true
		default:
			failed := in.Fail(err)
			failed.Optional = in.IsOptional() && in.IsRemote() // a missing file is a slip, but a server may be down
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
	if isAtHand := in.SHA256 != "" && (in.HasBytes() || f.Known.IsUnchanged(in)); isAtHand {
		return nil
	}
	if !in.IsRemote() {
		return in.Open()
	}
	in.IsAssumed, in.ETag = false, ""
	if stored := f.Known.Stored(in); f.Known.IsIntact(in) && stored.URL == in.Location { // else it is no use to hear that it is current
		in.ETag, in.SHA256 = stored.ETag, stored.SHA256
	}
	if in.Repository != "" {
		return github.Fetch(ctx, f.Client, in)
	}
	return f.Client.Fetch(ctx, in)
}

// nameByMinor puts before the name of a list of gates the minor that it is of: 1.34/list.yaml.
// The ledger then compares it only with the stored sources of that minor.
func (f Fetcher) nameByMinor(inputs []*source.Input) {
	for _, in := range inputs {
		hasItsName := in.IsNamed && f.Known.IsUnchanged(in)
		if in.Kind != facts.FeatureGates || !in.HasBytes() || hasItsName {
			continue
		}
		text, err := in.Text()
		if err != nil {
			continue // it is refused when it is read
		}
		minor := facts.GateListMinor(text)
		if name := path.Join(string(minor), path.Base(in.Name)); minor != "" && !strings.HasSuffix("/"+in.Name, "/"+name) {
			in.Name, in.IsNamed = name, false
		}
	}
}
