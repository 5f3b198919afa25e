package plan

import (
	"math"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// The lines between which the end of a long text takes a click to read. No text can forge them, since its "<" is escaped.
const (
	FoldStart = "<details><summary>More</summary>"
	FoldEnd   = "</details>"
)

// IsBrief reports whether what is long is folded. A cluster's minor has dozens of notes that ask for attention.
// Once the files have been checked, and so have drawn out those on their own names, the rest need less room.
func (d *document) IsBrief() bool { return d.FilesRead > 0 && d.Rollout.Installer != "" }

// How many words of a text are shown at least, before its end is folded.
const (
	whole    = math.MaxInt
	toActOn  = 40 // a note tells what has changed, and only then what to do
	toGlance = 10 // what it is about
)

// shown returns that number in a brief plan, and else all.
func (d *document) shown(words int) int {
	if d.IsBrief() {
		return words
	}
	return whole
}

// sentenceEnd matches up to where the next sentence, list or paragraph starts, but not after "e.g.".
var sentenceEnd = lazyregexp.New("(?:[^\\s.]{2}\\.|:) *\n|[^\\s.]{2}\\. +")

// briefly shows the sentences that hold the first words of a text, and folds the rest if that is worth a click.
// Each half is written by itself, so that a cut in a wrong place cannot let any markup out.
func briefly(text string, leastShown int, write func(string) []block) []block {
	const leastFolded = 15 // words
	const mostTries = 20
	if countWords(text)-leastFolded < leastShown {
		return write(text)
	}
	for _, end := range sentenceEnd.FindAllStringIndex(text, mostTries) {
		start, rest := text[:end[1]], text[end[1]:]
		isInMarkup := strings.Count(start, "`")%2 == 1 || strings.Count(start, "**")%2 == 1
		if !isInMarkup && countWords(start) >= leastShown && countWords(rest) >= leastFolded {
			return append(write(start), block{markdown: join(FoldStart, joinBlocks(write(rest)), FoldEnd), isParagraph: true})
		}
	}
	return write(text)
}

func countWords(text string) int { return len(strings.Fields(text)) }
