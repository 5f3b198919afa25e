package ingest

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/ingest/internal/store"
	"github.com/changelogdb/changelogdb/schema"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

type loader struct {
	*run
	opts   Options
	client *source.Client

	inputs      []*source.Input // by kind and name
	unavailable []*source.Input // labels and dates that could not be fetched
	listed      []string        // the files of upstream's index
	sources     Sources
	refusals    []string
	claims      map[string]claim // by version
}

// Load makes each release in the input exactly as the input has it, in one
// transaction. Bad input gives a *RefusedError. The server enforces the deadline
// of ctx too. With an error, only the summary's warnings mean anything.
func Load(ctx context.Context, db *pgx.ConnConfig, opts Options) (Summary, error) {
	project, err := schema.ParseProject(cmp.Or(opts.Project, schema.Kubernetes))
	if err != nil {
		return Summary{}, err
	}
	if opts.Progress == nil {
		opts.Progress = func(string, int, int) {}
	}
	l := &loader{
		run: newRun(db, "load", project, opts.DryRun), opts: opts,
		client: source.NewClient(opts.GitHubToken), claims: map[string]claim{},
	}
	defer l.client.Close()

	err = l.do(ctx, func(conn *pgx.Conn) error {
		stored, err := l.prepareDatabase(ctx, conn)
		if err != nil {
			return err
		}
		if err := l.gather(ctx, stored); err != nil {
			return err
		}
		waiting := func() { l.opts.Progress("waiting for another load", 0, 1) }
		return l.transact(ctx, conn, waiting, func(tx *store.Tx) error { return l.write(ctx, tx) })
	})
	summary := l.summary()
	summary.Sources = l.sources
	return summary, err
}

// prepareDatabase migrates if it may, and returns what is known of the sources.
func (l *loader) prepareDatabase(ctx context.Context, conn *pgx.Conn) (ledger, error) {
	version, err := migrate.Version(ctx, conn)
	switch {
	case err != nil:
		return ledger{}, err
	case version == migrate.Latest():
		return l.readLedger(ctx, conn)
	case version > migrate.Latest() || version > 0 && !l.opts.Migrate:
		return ledger{}, &migrate.VersionError{Version: version}
	case l.opts.DryRun:
		return ledger{}, nil
	}
	if err := migrate.Up(ctx, conn); err != nil {
		return ledger{}, err
	}
	return l.readLedger(ctx, conn)
}

// write does all that needs the lock.
func (l *loader) write(ctx context.Context, tx *store.Tx) error {
	// Another load may have changed the ledger since the fetch.
	stored, err := l.readLedger(ctx, tx)
	if err != nil {
		return err
	}
	if err := l.fetchChanged(ctx, stored); err != nil {
		return err
	}
	unchanged := stored.unchanged(l.inputs, l.unavailable)
	l.sources.Unchanged = len(unchanged)
	anyChanged := len(unchanged) < len(l.inputs)
	if anyChanged {
		if err := tx.StartStaging(ctx, &l.Run); err != nil {
			return err
		}
	}
	if err := l.stage(ctx, tx, stored, unchanged); err != nil {
		return err
	}

	if l.opts.Strict && len(l.Warnings) > 0 {
		l.refusals = append(l.refusals, fmt.Sprintf("--strict refuses a load with warnings, and this one has %d, from %s", len(l.Warnings), l.Warnings[0].Message))
	}
	if len(l.refusals) > 0 {
		return &RefusedError{l.refusals}
	}
	if !anyChanged {
		return nil
	}
	for _, in := range l.unavailable {
		if err := tx.Spare(ctx, stored.find(in).ID); err != nil {
			return err
		}
	}
	l.opts.Progress("reconciling", len(l.inputs), 2*len(l.inputs))
	l.Counts, err = tx.Reconcile(ctx)
	return err
}

// refuse keeps the refusals in err, so that a run can report all of them, and
// returns any other error.
func (l *loader) refuse(err error) error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var rest []error
		for _, err := range joined.Unwrap() {
			rest = append(rest, l.refuse(err))
		}
		return errors.Join(rest...)
	}
	if refusal, ok := errors.AsType[source.Refusal](err); ok {
		l.refusals = append(l.refusals, string(refusal))
		return nil
	}
	return err
}
