package ingest

import (
	"context"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/github"
	"github.com/changelogdb/changelogdb/ingest/internal/store"
)

// When a new parser reads a file, its edits are put down to that parser and not to
// upstream. That is certain if the bytes are the same. If they changed too, as those
// of a supported minor will have, each edit is judged by the words in the file.

// findUpstreamsEdits gives back to upstream the edits that its new bytes made.
func findUpstreamsEdits(ctx context.Context, tx *store.Tx, known ledger, changelogs []stagedChangelog) error {
	for _, c := range changelogs {
		isReadDifferently := func(h heading) bool { return known.wasReadDifferently(c.input, h.version) }
		if known.hasSameBytes(c.input) || !slices.ContainsFunc(c.headings, isReadDifferently) {
			continue
		}
		edits, err := tx.ParsersEdits(ctx, c.sourceID)
		if err != nil {
			return err
		}
		text, err := c.Text()
		if err != nil {
			return err
		}
		textOf := textByRelease(text, c.headings)
		if github.IsReply(text) {
			textOf = github.Bodies(text)
		}
		if err := tx.MarkUpstreams(ctx, upstreamsEdits(edits, textOf)); err != nil {
			return err
		}
	}
	return nil
}

// upstreamsEdits returns the ids of the edits that a new parser cannot account for.
func upstreamsEdits(edits []store.Edit, textOf map[string]string) (ids []int) {
	added := map[string]bool{}
	for _, e := range edits {
		if e.Old == "" {
			added[e.New] = true
		}
	}

	var stillThere strings.Builder // the old notes that upstream did not touch
	for _, e := range edits {
		movesToAnotherRelease := e.New == "" && added[e.Old]
		switch {
		case e.Old == "":
		case standsIn(e.Old, textOf[e.Version]) || movesToAnotherRelease:
			stillThere.WriteString(e.Old + "\n")
		default:
			ids = append(ids, e.ID)
		}
	}

	// A note is not new if it was a part of one of those.
	for _, e := range edits {
		if e.Old == "" && !standsIn(e.New, stillThere.String()) {
			ids = append(ids, e.ID)
		}
	}
	return ids
}

// standsIn reports whether text has each line of a note, however it is indented or bulleted.
func standsIn(note, text string) bool {
	for line := range strings.Lines(note) {
		if !strings.Contains(text, strings.Trim(line, " \t\r\n-*+")) {
			return false
		}
	}
	return true
}

// textByRelease cuts a file at its release headings.
func textByRelease(text string, headings []heading) map[string]string {
	lines := slices.Collect(strings.Lines(text))
	headings = slices.SortedFunc(slices.Values(headings), func(a, b heading) int { return a.line - b.line })
	textOf := map[string]string{}
	end := len(lines)
	for _, h := range slices.Backward(headings) {
		start := min(h.line, end)
		textOf[h.version] = strings.Join(lines[start:end], "")
		end = start
	}
	return textOf
}

// onlyParserLacks reports whether releases are still in a changelog's text, and are
// lacking only because a new parser reads their headings differently.
func onlyParserLacks(known ledger, c stagedChangelog, lacking []string) (bool, error) {
	if known.stored(c.input).ParserVersion == known.parserVersion {
		return false, nil
	}
	if known.hasSameBytes(c.input) {
		return true, nil
	}
	text, err := c.Text()
	if err != nil {
		return false, err
	}
	for _, version := range lacking {
		if !hasHeadingWith(text, strings.TrimPrefix(version, "v")) {
			return false, nil
		}
	}
	return true, nil
}

func hasHeadingWith(text, version string) bool {
	isSeparator := func(r rune) bool { return strings.ContainsRune(" \t\r\n#[]()/@:", r) }
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, "#") {
			continue
		}
		for word := range strings.FieldsFuncSeq(line, isSeparator) {
			if strings.TrimPrefix(word, "v") == version {
				return true
			}
		}
	}
	return false
}
