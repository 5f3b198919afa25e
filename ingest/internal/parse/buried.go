package parse

import (
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/schema"
)

// warnOfBuriedReleases tells of lines that seem to head a release and were not taken for one,
// whatever their form: each has a version that the file lacks, just where that version belongs.
func (p *parser) warnOfBuriedReleases(starts []candidate, lines []markdown.Line) {
	known := map[schema.Version]bool{}
	for _, c := range starts {
		known[c.version], known[c.alias] = true, true
	}
	for n, open := range starts {
		if open.version.IsZero() {
			continue
		}
		next := candidate{index: len(lines)}
		if n+1 < len(starts) {
			next = starts[n+1]
		}
		for i := open.index + 1; i < next.index; i++ {
			title := possibleTitle(lines, i)
			v, err := schema.ParseVersion(threeNumbers.FindString(title))
			if err != nil || known[v] {
				continue
			}
			isBetween := !next.version.IsZero() && v.Compare(open.version)*v.Compare(next.version) < 0
			isDatedAndOlder := findDate(title).text != "" && v.Compare(open.version) < 0
			if isBetween || isDatedAndOlder {
				p.warn(lines[i].Number, `this line seems to head %s, but the notes below it are read as those of %s; if it does, write it as "## %[1]s"`, v, open.version)
				break
			}
		}
	}
}

// possibleTitle returns the plain text of lines[i] if that has a version and is a heading,
// or a short line that opens a paragraph and is no sentence. Else it returns "".
func possibleTitle(lines []markdown.Line, i int) string {
	const mostWords = 5 // beside a date
	l := lines[i]
	opensParagraph := l.Kind == markdown.Text && l.Indent == 0 && lines[i-1].Kind != markdown.Text
	if l.Kind != markdown.Heading && !opensParagraph || !threeNumbers.MatchString(l.Text) {
		return ""
	}
	title := oneLine(lookAhead(l.Body()))
	date := findDate(title).text
	isSentence := len(strings.Fields(strings.Replace(title, date, "", 1))) > mostWords || strings.HasSuffix(title, ".")
	if isSentence || aboutVersion.MatchString(title) && date == "" || isNotNoteText(title) {
		return ""
	}
	return title
}
