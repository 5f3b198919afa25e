package parse

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

// newEntry reads one note. Prose is not credited to the PRs that it cites.
func (p *parser) newEntry(n note, credited bool) schema.Entry {
	e := schema.Entry{
		Line:     n.lines[0].number,
		Section:  n.path.String(),
		Kind:     n.path.kind(),
		Markdown: dedent(trimBlank(n.lines), credited),
	}
	if n.path.isUrgent() {
		e.Marks = append(e.Marks, schema.MarkUrgent)
	}
	var body strings.Builder
	at := 0
	if credited {
		for _, a := range ownAttributions(e.Markdown, p.generated) {
			body.WriteString(strings.TrimRight(e.Markdown[at:a.start], " \n\u00a0"))
			at = a.end
			p.credit(&e, a)
		}
	}
	if rest := e.Markdown[at:]; strings.Trim(rest, ".)") != "" || at == 0 { // a stop after the bracket is not text
		body.WriteString(rest)
	}
	e.Text = p.text(e.Line, body.String())
	e.Markdown += n.lines[len(n.lines)-1].joined // it holds whole lines of the file

	if len(e.SIGs) > 0 {
		e.SIGSource = "suffix"
	} else if e.SIGs = n.path.sigs(p.Project); len(e.SIGs) > 0 {
		e.SIGSource = "heading"
	}
	return e
}

func (p *parser) credit(e *schema.Entry, a attribution) {
	e.Authors = append(e.Authors, a.authors...)
	e.SIGs = append(e.SIGs, a.sigs...)
	if a.issue && len(a.authors) == 0 { // an issue that stands where a PR would
		return
	}
	for _, ref := range a.prs {
		pr := ref.PullRequest
		if ref.written > 0 {
			// Either can be the slip. One with a digit too few or too many is far from its neighbours.
			if width := func(n int) int { return len(strconv.Itoa(n)) }; width(pr.Number) != width(p.lastPR) && width(ref.written) == width(p.lastPR) {
				pr.Number = ref.written
			}
			p.warn(e.Line, "the link reads #%d but points to #%d; #%d is taken", ref.written, ref.Number, pr.Number)
		}
		if pr.Repository != "" {
			p.doc.Links[pr.Repository]++
		}
		pr.Repository = cmp.Or(pr.Repository, p.Project)
		e.PRs, p.lastPR = append(e.PRs, pr), pr.Number
	}
	for _, doubt := range a.doubts {
		p.warn(e.Line, "%s", doubt)
	}
}

// dedent returns the Markdown of a note, without its bullet and the indentation that goes with it.
func dedent(lines []line, dropBullet bool) string {
	first := strings.TrimSpace(lines[0].text)
	if dropBullet {
		first = lines[0].body()
	}
	if len(lines) == 1 {
		return first
	}
	margin := len(lines[0].text) - len(first)
	for _, l := range lines[1:] {
		if spaces := len(l.text) - len(strings.TrimLeft(l.text, " \t")); spaces > 0 {
			margin = min(margin, spaces)
		}
	}
	var b strings.Builder
	b.WriteString(first)
	for i, l := range lines[1:] {
		if l.kind == blankLine && lines[i].kind == blankLine {
			continue
		}
		spaces := len(l.text) - len(strings.TrimLeft(l.text, " \t"))
		b.WriteString("\n" + l.text[min(margin, spaces):])
	}
	return b.String()
}

// finish stores once each note that a release repeats word for word, with what
// both places say.
func finish(entries []schema.Entry) []schema.Entry {
	type identity struct {
		pr   schema.PullRequest
		text string
	}
	slices.SortStableFunc(entries, func(a, b schema.Entry) int { return a.Line - b.Line })
	seen := make(map[identity]int, len(entries))
	kept := entries[:0]
	for _, e := range entries {
		id := identity{text: squeeze(e.Text)}
		if len(e.PRs) > 0 {
			id.pr = e.PRs[0]
		}
		if i, ok := seen[id]; ok {
			merge(&kept[i], e)
			continue
		}
		seen[id] = len(kept)
		kept = append(kept, e)
	}
	for i := range kept {
		e := &kept[i]
		e.PRs = distinct(e.PRs, func(pr schema.PullRequest) schema.PullRequest { return pr })
		e.Authors = distinct(e.Authors, strings.ToLower)
		slices.Sort(e.SIGs)
		e.SIGs = slices.Compact(e.SIGs)
		slices.Sort(e.Marks)
		e.Marks = slices.Compact(e.Marks)
	}
	return kept
}

func merge(e *schema.Entry, repeat schema.Entry) {
	if e.Kind == schema.KindOther {
		e.Kind = repeat.Kind
	}
	if !strings.Contains(e.Section, repeat.Section) && len(e.Section) < maxHeadingBytes {
		e.Section = strings.TrimPrefix(e.Section+"; "+repeat.Section, "; ")
	}
	if written := withoutAttribution(repeat.Markdown); len(e.Markdown) < 4*len(repeat.Markdown) && !strings.Contains(squeeze(e.Markdown), squeeze(written)) {
		e.Markdown += "\n\n" + written // the same words in other markup, or with other links
	}
	e.Marks = append(e.Marks, repeat.Marks...)
	if repeat.Kind == schema.KindDeprecation {
		e.Marks = append(e.Marks, schema.MarkDeprecation)
	}
	e.PRs, e.Authors = append(e.PRs, repeat.PRs...), append(e.Authors, repeat.Authors...)
	switch {
	case e.SIGSource == repeat.SIGSource:
		e.SIGs = append(e.SIGs, repeat.SIGs...)
	case e.SIGSource == "" || repeat.SIGSource == "suffix":
		e.SIGs, e.SIGSource = repeat.SIGs, repeat.SIGSource
	}
}

func withoutAttribution(markdown string) string {
	if own := ownAttributions(markdown, true); len(own) > 0 {
		return strings.TrimSpace(markdown[:own[len(own)-1].start])
	}
	return markdown
}
