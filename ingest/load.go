package ingest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/fetch"
	"github.com/changelogdb/changelogdb/ingest/internal/guard"
	"github.com/changelogdb/changelogdb/ingest/internal/ledger"
	"github.com/changelogdb/changelogdb/ingest/internal/read"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/ingest/internal/store"
	"github.com/changelogdb/changelogdb/schema"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

// Load makes each release in the input exactly as the input has it, in one
// transaction. Bad input gives a *RefusedError. The server enforces the deadline
// of ctx too. With an error other than a *PartialError, only the summary's warnings
// and failed sources mean anything.
func Load(ctx context.Context, db *pgx.ConnConfig, opts Options) (Summary, error) {
	if len(opts.Fleet) > 0 {
		return loadWithFleet(ctx, db, opts, currentRules())
	}
	return load(ctx, db, opts, currentRules())
}

func load(ctx context.Context, db *pgx.ConnConfig, opts Options, rules rules) (Summary, error) {
	if opts.Project == "" {
		var err error
		if opts.Project, err = fetch.ImpliedProject(opts.Sources); err != nil {
			return Summary{}, &RefusedError{[]string{err.Error()}}
		}
	}
	project, err := schema.ParseProject(cmp.Or(opts.Project, schema.Kubernetes))
	if err != nil {
		return Summary{}, err
	}
	j := newJob(db, commandLoad, project, opts, rules)
	return j.run(ctx, func(conn *pgx.Conn) (report, error) { return j.load(ctx, conn) })
}

// The reasons to roll back, and try again with another batch.
var (
	// Another load got in between fetching and the lock, so a file that was left on its server must be read after all.
	errLedgerChanged = errors.New("another load changed the sources meanwhile")
	// A load that keeps going must start over without the source, whose rows are among the others.
	errStagedRefused = errors.New("a source was refused after it was staged")
)

// load fetches, and then writes under the lock.
func (j job) load(ctx context.Context, conn *pgx.Conn) (report, error) {
	known, err := j.prepareDatabase(ctx, conn)
	if err != nil {
		return report{}, err
	}
	f := fetch.Fetcher{Options: j.Options, Client: source.NewClient(j.GitHubToken, j.GitHubAPI), Known: known, Reader: j.reader(known)}
	defer f.Client.Close()
	if j.Upstream != "" && known.Project != nil {
		if f.EndedMinors, err = store.EndedMinors(ctx, conn, j.project); err != nil {
			return report{}, err
		}
	}

	b := f.Gather(ctx)
	for {
		rep, err := j.transact(ctx, conn, func(tx *store.Tx, loadID int64) (report, error) {
			return j.underLock(ctx, tx, loadID, b)
		})
		switch {
		case errors.Is(err, errStagedRefused):
			b = b.WithoutStaged(rep.Failures)
		case errors.Is(err, errLedgerChanged):
			if f.Known, err = j.readLedger(ctx, conn); err != nil {
				return rep, err
			}
			b = f.GetAll(ctx, b)
		default:
			return rep, err
		}
	}
}

// prepareDatabase upgrades an older schema if it may, and returns what is known of the sources.
func (j job) prepareDatabase(ctx context.Context, conn *pgx.Conn) (ledger.Ledger, error) {
	state, err := migrate.Read(ctx, conn)
	if err != nil {
		return ledger.Ledger{}, err
	}
	mayUpgrade := j.Migrate && !state.IsNewer()
	switch {
	case state.IsCurrent():
	case state.Version == 0, mayUpgrade && j.DryRun: // these migrate within their transaction
		return ledger.Ledger{}, nil
	case mayUpgrade:
		if err := upgrade(ctx, conn, j.rules); err != nil {
			return ledger.Ledger{}, err
		}
	default:
		return ledger.Ledger{}, &migrate.VersionError{Version: state.Version}
	}
	return j.readLedger(ctx, conn)
}

// readLedger leaves out the names that the reference holds. They are nine tenths of the ledger, and only judge a new copy of it.
func (j job) readLedger(ctx context.Context, db store.Querier) (ledger.Ledger, error) {
	return j.readLedgerBut(ctx, db, facts.Reference)
}

// readLedgerFor returns all that is needed to judge some inputs.
func (j job) readLedgerFor(ctx context.Context, db store.Querier, inputs []*source.Input) (ledger.Ledger, error) {
	known, err := j.readLedger(ctx, db)
	isNewReference := func(in *source.Input) bool { return in.Kind == facts.Reference && !known.HasSameBytes(in) }
	if err != nil || !slices.ContainsFunc(inputs, isNewReference) {
		return known, err
	}
	return j.readLedgerBut(ctx, db, "")
}

func (j job) readLedgerBut(ctx context.Context, db store.Querier, briefKind string) (ledger.Ledger, error) {
	projects, err := store.Projects(ctx, db, j.project)
	if err != nil {
		return ledger.Ledger{}, err
	}
	var project *ledger.Project
	if len(projects) > 0 {
		project = &projects[0]
	}
	sources, err := store.Sources(ctx, db, j.project, briefKind)
	return ledger.New(project, sources, ledger.Settings{ParserVersion: j.rules.parserVersion, Modules: j.Modules, Strict: j.Strict}), err
}

func (j job) reader(known ledger.Ledger) read.Reader {
	return read.Reader{Project: j.project, Release: j.Release, Modules: known.Modules, Parse: j.rules.parse}
}

// underLock does all that needs the lock: it plans, and then reconciles.
func (j job) underLock(ctx context.Context, tx *store.Tx, loadID int64, b fetch.Batch) (report, error) {
	rep := newReport(b)
	known, err := j.readLedgerFor(ctx, tx, b.Inputs)
	if err != nil {
		return rep, err
	}
	s := staging{job: j, tx: tx, known: known, guard: guard.New(known, j.Force, j.Project == ""), rep: &rep}
	changed, err := s.skip(ctx, b.Inputs)
	if err != nil {
		return rep, err
	}
	hasNewSettings := j.choosesHistory(known) || known.HasNewModules
	if isIdle := len(changed) == 0 && !j.hasOtherRules(known) && !hasNewSettings; isIdle {
		return rep, j.verdict(rep)
	}

	if err := tx.StartStaging(ctx, loadID, j.project); err != nil {
		return rep, err
	}
	if err := s.plan(ctx, changed); err != nil {
		return rep, err
	}
	if err := j.verdict(rep); err != nil {
		return rep, err
	}
	j.Progress("reconciling", 1, 2) // reading was the first half
	rep.cause.Project = j.project
	if rep.counts, err = j.reconcile(ctx, tx, known); err != nil {
		return rep, err
	}
	oddDates, err := tx.OddDates(ctx)
	if err != nil {
		return rep, err
	}
	rep.Warnings = append(rep.Warnings, oddDates...)
	return rep, j.verdict(rep)
}

// verdict returns nil if a load with this report may be committed.
func (j job) verdict(rep report) error {
	stopping := rep.essentialFailures()
	if j.KeepGoing {
		if slices.ContainsFunc(stopping, func(f source.Failure) bool { return f.Staged }) {
			return errStagedRefused
		}
		stopping = nil
	}
	if warnings := rep.allWarnings(); j.Strict && len(warnings) > 0 {
		stopping = append(stopping, refusal(fmt.Sprintf("--strict refuses a load with warnings, and this one has %d, from %s", len(warnings), warnings[0])))
	}
	if len(rep.sourceIDs) == 0 && len(rep.Failures) == 0 {
		stopping = append(stopping, refusal("nothing to load: the files are empty, or only prose or lists of links"))
	}
	return stopError(stopping)
}
