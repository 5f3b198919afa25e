package guard

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/github"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
)

// When a new parser reads a file, its edits are put down to that parser and not to
// upstream. That is certain if the bytes are the same. If they changed too, as those
// of a supported minor will have, each edit is judged by the words in the file.

// An Edit is a planned change to one entry.
type Edit struct {
	ID       int
	Version  string // or read.NoRelease
	Old, New string // the note's Markdown; empty where it is added or removed
}

// EditedAndReread returns the changelogs whose bytes changed, and whose stored releases another parser read.
func (g *Guard) EditedAndReread() (changelogs []Changelog) {
	for _, c := range g.changelogs {
		isReadDifferently := func(h heading) bool { return g.known.WasReadDifferently(c.Input, h.version) }
		if !g.known.HasSameBytes(c.Input) && slices.ContainsFunc(c.headings, isReadDifferently) {
			changelogs = append(changelogs, c)
		}
	}
	return changelogs
}

// UpstreamsEdits returns the ids of the changelog's edits that a new parser cannot account for.
func (c Changelog) UpstreamsEdits(edits []Edit) ([]int, error) {
	text, err := c.Text()
	if err != nil {
		return nil, err
	}
	if github.IsReply(text) {
		return upstreamsEdits(edits, github.Bodies(text)), nil
	}
	return upstreamsEdits(edits, textByRelease(text, c.headings)), nil
}

func upstreamsEdits(edits []Edit, textOf map[string]string) (ids []int) {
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
func (g *Guard) onlyParserLacks(c Changelog, lacking []string) (bool, error) {
	if g.known.Stored(c.Input).ParserVersion == g.known.ReaderVersion(source.Changelog) {
		return false, nil
	}
	if g.known.HasSameBytes(c.Input) {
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
