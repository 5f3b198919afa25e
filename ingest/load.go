package ingest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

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
	return load(ctx, db, opts, currentRules())
}

func load(ctx context.Context, db *pgx.ConnConfig, opts Options, rules rules) (Summary, error) {
	if opts.Project == "" {
		var err error
		if opts.Project, err = impliedProject(opts.Sources); err != nil {
			return Summary{}, err
		}
	}
	project, err := schema.ParseProject(cmp.Or(opts.Project, schema.Kubernetes))
	if err != nil {
		return Summary{}, err
	}
	if err := errors.Join(opts.checkKinds(), opts.History.check()); err != nil {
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
	f := fetcher{client: source.NewClient(j.GitHubToken), known: known, progress: j.Progress}
	defer f.client.Close()
	f.client.Trust(j.GitHubAPI)

	b := f.gather(ctx, j.Options)
	j.nameByContent(known, b.inputs)
	b = withoutRepeats(b)
	for {
		rep, err := j.transact(ctx, conn, func(tx *store.Tx, loadID int64) (report, error) {
			return j.underLock(ctx, tx, loadID, b)
		})
		switch {
		case errors.Is(err, errStagedRefused):
			b = b.withoutStaged(rep.failures)
		case errors.Is(err, errLedgerChanged):
			if f.known, err = j.readLedger(ctx, conn); err != nil {
				return rep, err
			}
			b = f.getAll(ctx, b)
		default:
			return rep, err
		}
	}
}

// prepareDatabase upgrades an older schema if it may, and returns what is known of the sources.
func (j job) prepareDatabase(ctx context.Context, conn *pgx.Conn) (ledger, error) {
	state, err := migrate.Read(ctx, conn)
	if err != nil {
		return ledger{}, err
	}
	mayUpgrade := j.Migrate && !state.IsNewer()
	switch {
	case state.IsCurrent():
	case state.Version == 0, mayUpgrade && j.DryRun: // these migrate within their transaction
		return ledger{}, nil
	case mayUpgrade:
		if err := upgrade(ctx, conn, j.rules); err != nil {
			return ledger{}, err
		}
	default:
		return ledger{}, &migrate.VersionError{Version: state.Version}
	}
	return j.readLedger(ctx, conn)
}

// underLock does all that needs the lock: it plans, and then reconciles.
func (j job) underLock(ctx context.Context, tx *store.Tx, loadID int64, b batch) (report, error) {
	rep := b.report()
	known, err := j.readLedger(ctx, tx)
	if err != nil {
		return rep, err
	}
	var changed, unchanged []*input
	for _, in := range b.inputs {
		switch {
		case known.isUnchanged(in):
			unchanged = append(unchanged, in)
		case in.HasBytes():
			changed = append(changed, in)
		default:
			return rep, errLedgerChanged
		}
	}

	claims := claims{}
	skipped, err := skip(ctx, tx, known, unchanged, claims)
	if rep.add(skipped); err != nil {
		return rep, err
	}
	hasNewSettings := j.choosesHistory(known) || known.hasNewModules
	if isIdle := len(changed) == 0 && !j.hasOtherRules(known) && !hasNewSettings; isIdle {
		return rep, j.verdict(rep)
	}

	if err := tx.StartStaging(ctx, loadID, j.project); err != nil {
		return rep, err
	}
	if known.hasNewModules {
		if err := tx.SetModules(ctx, known.modules, kindsUsingModules()); err != nil {
			return rep, err
		}
		rep.add(warnOfOldModules(known, changed))
	}
	planned, err := j.plan(ctx, tx, known, changed, claims)
	if rep.add(planned); err != nil {
		return rep, err
	}
	if err := j.verdict(rep); err != nil {
		return rep, err
	}
	j.Progress("reconciling", 1, 2) // reading was the first half
	rep.counts, err = j.reconcile(ctx, tx, known)
	return rep, err
}

// plan stages the changed inputs, matches them with what is stored, and judges the difference.
func (j job) plan(ctx context.Context, tx *store.Tx, known ledger, changed []*input, claims claims) (report, error) {
	changelogs, rep, err := j.stage(ctx, tx, known, changed, claims)
	if err != nil {
		return rep, err
	}
	stale, err := j.stageLosses(ctx, tx, known, changelogs, claims)
	if err != nil {
		return rep, err
	}
	rep.failures = append(rep.failures, stale...)

	if err := tx.Plan(ctx); err != nil {
		return rep, err
	}
	if err := findUpstreamsEdits(ctx, tx, known, changelogs); err != nil {
		return rep, err
	}
	resizes, err := tx.Resizes(ctx)
	rep.add(j.checkSizes(known, changelogs, resizes))
	return rep, err
}

// verdict returns nil if a load with this report may be committed.
func (j job) verdict(rep report) error {
	stopping := rep.essentialFailures()
	if j.KeepGoing {
		if slices.ContainsFunc(stopping, failure.isStaged) {
			return errStagedRefused
		}
		stopping = nil
	}

	refuse := func(reason string) { stopping = append(stopping, failure{err: source.Refusal(reason)}) }
	if warnings := rep.allWarnings(); j.Strict && len(warnings) > 0 {
		refuse(fmt.Sprintf("--strict refuses a load with warnings, and this one has %d, from %s", len(warnings), warnings[0].Message))
	}
	if len(rep.sourceIDs) == 0 && len(rep.failures) == 0 {
		refuse("nothing to load: the files are empty, or only prose or lists of links")
	}
	return stopError(stopping)
}
