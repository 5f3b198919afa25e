package ingest

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/facts"
	"github.com/changelogdb/changelogdb/ingest/internal/guard"
	"github.com/changelogdb/changelogdb/ingest/internal/ledger"
	"github.com/changelogdb/changelogdb/ingest/internal/read"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/ingest/internal/store"
	"github.com/changelogdb/changelogdb/internal/plumbing/english"
)

// A staging is one pass of a load over its inputs, under the lock. It ends with a plan that the guard has judged.
type staging struct {
	job
	tx    *store.Tx
	known ledger.Ledger
	guard *guard.Guard
	rep   *report
}

// skip counts the unchanged inputs as checked, and returns the others.
func (s staging) skip(ctx context.Context, inputs []*source.Input) (changed []*source.Input, err error) {
	for _, in := range inputs {
		if !s.known.IsUnchanged(in) {
			if !in.HasBytes() {
				return nil, errLedgerChanged
			}
			changed = append(changed, in)
			continue
		}
		stored := s.known.Stored(in)
		s.guard.ClaimStored(in)
		if in.IsAssumed {
			continue
		}
		s.rep.sources.Unchanged++
		s.rep.sourceIDs = append(s.rep.sourceIDs, stored.ID)
		if hasNewTag := in.ETag != stored.ETag || in.Location != stored.URL; in.ETag != "" && hasNewTag {
			if err := s.tx.SaveETag(ctx, stored.ID, in.Location, in.ETag); err != nil {
				return nil, err
			}
		}
	}
	return changed, nil
}

// plan stages the changed inputs, matches them with what is stored, and judges the difference.
func (s staging) plan(ctx context.Context, changed []*source.Input) error {
	if err := s.stageModules(ctx, changed); err != nil {
		return err
	}
	if err := s.stageInputs(ctx, changed); err != nil {
		return err
	}
	if err := s.stageLosses(ctx); err != nil {
		return err
	}
	if err := s.tx.Plan(ctx); err != nil {
		return err
	}
	if err := s.findUpstreamsEdits(ctx); err != nil {
		return err
	}
	resizes, err := s.tx.Resizes(ctx)
	s.rep.Add(s.guard.CheckSizes(resizes))
	return err
}

func (s staging) stageModules(ctx context.Context, changed []*source.Input) error {
	if !s.known.HasNewModules {
		return nil
	}
	if left := s.known.LeftWithOldModules(changed); len(left) > 0 {
		s.rep.Warn("--module", "the new list does not apply to "+english.List(left, 12)+" until you load that again")
	}
	return s.tx.SetModules(ctx, s.known.Modules, ledger.KindsUsingModules())
}

// stageInputs reads the inputs, and stages each that the guard admits.
func (s staging) stageInputs(ctx context.Context, inputs []*source.Input) error {
	done := 0
	for in, r := range s.reader(s.known).All(ctx, inputs) {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		s.Progress("reading", done, 2*len(inputs)) // reconciling is the other half
		done++

		found, ok := s.guard.Admit(in, r)
		if ok {
			if err := s.stage(ctx, in, r); err != nil {
				return err
			}
		}
		s.rep.Add(found)
	}
	return nil
}

// stage records an input as a source, and copies what it says into the staging tables.
func (s staging) stage(ctx context.Context, in *source.Input, r read.Reading) error {
	warnings := r.WarningsOf(in)
	row := ledger.Source{
		Kind: in.Kind, Name: in.Name, Release: in.Release, Held: slices.Concat(in.Lists, r.Held),
		SHA256: in.SHA256, ParserVersion: s.known.ReaderVersion(in.Kind),
		Warnings: len(warnings), Records: len(r.Facts), Others: r.Others,
		Location: in.Place(), TagPrefix: in.TagPrefix,
	}
	if len(r.LeftOut) > 0 {
		tags, err := json.Marshal(r.LeftOut)
		if err != nil {
			return err
		}
		row.LeftOut = string(tags)
		s.rep.Warn(in.Name, "newer releases have another prefix, and are left out; give --tag-prefix the old one and theirs, with a comma between")
	}
	if in.ETag != "" {
		row.URL, row.ETag = in.Location, in.ETag
	}
	id, err := s.tx.SaveSource(ctx, row)
	if err != nil {
		return err
	}
	s.rep.sources.Read++
	s.rep.sourceIDs = append(s.rep.sourceIDs, id)
	s.rep.Warnings = append(s.rep.Warnings, warnings...)

	if in.Kind == source.Changelog {
		in.IsCapped = in.IsCapped || r.Doc.HasOnlyNewest
		return s.tx.StageReleases(ctx, id, s.guard.Claim(in, id, r.Releases))
	}
	if _, isFacts := facts.KindNamed(in.Kind); isFacts {
		s.rep.records[in.Kind] += row.Records
		return s.tx.StageFacts(ctx, id, in.Kind, r.Facts)
	}
	return nil
}

func (s staging) stageLosses(ctx context.Context) error {
	removals, found, err := s.guard.Losses()
	if err != nil {
		return err
	}
	s.rep.Add(found)
	return s.tx.StageRemovals(ctx, removals)
}

// findUpstreamsEdits gives back to upstream the edits that its new bytes made, and not a new parser.
func (s staging) findUpstreamsEdits(ctx context.Context) error {
	for _, c := range s.guard.EditedAndReread() {
		edits, err := s.tx.ParsersEdits(ctx, c.SourceID)
		if err != nil {
			return err
		}
		ids, err := c.UpstreamsEdits(edits)
		if err != nil {
			return err
		}
		if err := s.tx.MarkUpstreams(ctx, ids); err != nil {
			return err
		}
	}
	return nil
}
