package ingest

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/changelogdb/changelogdb/ingest/internal/source"
)

const concurrentFetches = 6

// gather finds and hashes all inputs. It runs before the lock is taken, so that
// a slow server holds up no other load.
func (l *loader) gather(ctx context.Context, stored ledger) error {
	for _, named := range []struct {
		kind source.Kind
		args []string
	}{{source.Changelog, l.opts.Sources}, {source.Labels, l.opts.Labels}, {source.Dates, l.opts.Dates}} {
		for _, arg := range named.args {
			inputs, err := source.Find(named.kind, arg, l.opts.Stdin)
			if err := l.refuse(err); err != nil {
				return err
			}
			l.inputs = append(l.inputs, inputs...)
		}
	}
	if l.opts.Upstream != "" {
		if err := l.refuse(l.listUpstream(ctx, stored)); err != nil {
			return err
		}
	}
	err := l.fetch(ctx, stored, true, func(in *source.Input) bool { return in.SHA256 == nil })
	if err != nil {
		return err
	}
	l.dropRepeats()
	return l.fetchChanged(ctx, stored)
}

func (l *loader) listUpstream(ctx context.Context, stored ledger) error {
	upstream := source.Upstream(l.opts.Upstream)
	index, err := upstream.Index()
	if err != nil {
		return err
	}
	if err := l.fetchOne(ctx, stored, index, true); err != nil {
		return err
	}
	if l.listed = stored.find(index).Held; index.HasText() {
		if l.listed, err = source.Listed(index); err != nil {
			return err
		}
	}
	inputs, err := upstream.Inputs(l.listed)
	if err == nil {
		l.inputs = append(append(l.inputs, index), inputs...)
	}
	return err
}

// fetchChanged gets the bodies that a server held back as unchanged, but that must be read after all.
func (l *loader) fetchChanged(ctx context.Context, stored ledger) error {
	unchanged := stored.unchanged(l.inputs, l.unavailable)
	return l.fetch(ctx, stored, false, func(in *source.Input) bool { return !in.HasText() && !unchanged[in] })
}

// fetch gets the wanted inputs, and drops those that it cannot get.
func (l *loader) fetch(ctx context.Context, stored ledger, conditional bool, wanted func(*source.Input) bool) error {
	var (
		group errgroup.Group
		errs  = make([]error, len(l.inputs))
		mu    sync.Mutex
		done  int
	)
	group.SetLimit(concurrentFetches)
	for i, in := range l.inputs {
		if !wanted(in) {
			continue
		}
		group.Go(func() error {
			errs[i] = l.fetchOne(ctx, stored, in, conditional)
			mu.Lock()
			defer mu.Unlock()
			done++
			l.opts.Progress("fetching", done, len(errs)+1)
			return nil
		})
	}
	failures := []error{group.Wait(), ctx.Err()}

	var fetched []*source.Input
	for i, in := range l.inputs {
		switch err := errs[i]; {
		case err == nil:
			fetched = append(fetched, in)
		case in.Kind != source.Labels && in.Kind != source.Dates:
			failures = append(failures, l.refuse(err))
		case errors.Is(err, source.ErrNotFound) && l.opts.Upstream != "" && i == len(errs)-1 && in.Kind == source.Labels && stored.find(in).ID == 0:
			// The newest minor has no labels until its release team starts the draft.
		default:
			l.unavailable = append(l.unavailable, in)
			l.warn(in.Name, 0, "not loaded, and the stored "+string(in.Kind)+" stay: "+err.Error())
		}
	}
	l.inputs = fetched
	return errors.Join(failures...)
}

// fetchOne offers the stored ETag only if a reply of "not modified" would let the input be skipped.
func (l *loader) fetchOne(ctx context.Context, stored ledger, in *source.Input, conditional bool) error {
	if s := stored.find(in); conditional && stored.isIntact(s) && s.URL == in.Location {
		return l.client.Fetch(ctx, in, s.ETag, s.SHA256)
	}
	return l.client.Fetch(ctx, in, "", nil)
}

// dropRepeats sorts the inputs, so that their order on the command line decides
// nothing, and keeps one of each name.
func (l *loader) dropRepeats() {
	slices.SortStableFunc(l.inputs, func(a, b *source.Input) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name))
	})
	l.inputs = slices.CompactFunc(l.inputs, func(later, earlier *source.Input) bool {
		repeated := later.Kind == earlier.Kind && later.Name == earlier.Name
		if repeated && !bytes.Equal(later.SHA256, earlier.SHA256) {
			l.refusals = append(l.refusals, earlier.Refuse(
				"it differs from %s, and a source is known by its base name; load one of them, or rename one", later.Location).Error())
		}
		return repeated
	})
}
