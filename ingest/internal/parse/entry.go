package parse

import (
	"strconv"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

// newEntry returns what the headings above a note say of it. The note's Markdown starts with first.
func newEntry(n note, first string) schema.Entry {
	return schema.Entry{
		Line:     n.lines[0].Number,
		Section:  n.path.String(),
		Kind:     n.path.kind(),
		Marks:    n.path.marks(),
		Markdown: dedent(first, trimBlank(n.lines)),
	}
}

// noteEntry reads one note, and credits it to its attributions.
func (p *parser) noteEntry(n note) schema.Entry {
	e := newEntry(n, n.lines[0].Body())
	e.Text = p.text(e.Line, p.cutCredits(&e))
	if !p.isKubernetes() {
		p.applyTags(&e)
	}
	return p.completed(e, n)
}

// cutCredits gives an entry its PRs, authors and SIGs, and returns the rest of its Markdown.
func (p *parser) cutCredits(e *schema.Entry) string {
	switch {
	case p.isKubernetes():
		return p.cutAttributions(e)
	case p.generated && hasAttribution(e.Markdown): // other projects use its generator too
		return p.cutAttributions(e)
	default:
		return p.cutBylines(e)
	}
}

func (p *parser) cutAttributions(e *schema.Entry) string {
	own := ownAttributions(e.Markdown, p.generated)
	for _, a := range own {
		p.credit(e, a)
	}
	return withoutAttributions(e.Markdown, own)
}

// proseEntry reads a section's prose, which is not credited to the PRs that it cites.
func (p *parser) proseEntry(n note) schema.Entry {
	e := newEntry(n, strings.TrimSpace(n.lines[0].Text))
	e.Text = p.text(e.Line, e.Markdown)
	return p.completed(e, n)
}

func (p *parser) completed(e schema.Entry, n note) schema.Entry {
	e.Markdown += n.lines[len(n.lines)-1].Joined // it holds whole lines of the file
	if !p.isKubernetes() {
		e.Marks = append(e.Marks, p.marksIn(e.Markdown)...)
		if condition := n.path.condition(); condition != "" && e.Text != "" {
			e.Text = condition + ": " + e.Text // an answer shows a note without its headings
		}
	}
	if len(e.SIGs) > 0 {
		e.SIGSource = "suffix"
	} else if e.SIGs = n.path.sigs(p.Project); len(e.SIGs) > 0 {
		e.SIGSource = "heading"
	}
	return e
}

func withoutAttributions(source string, own []attribution) string {
	if len(own) == 0 {
		return source
	}
	var b strings.Builder
	at := 0
	for _, a := range own {
		b.WriteString(strings.TrimRight(source[at:a.start], " \n\u00a0"))
		at = a.end
	}
	if rest := source[at:]; strings.Trim(rest, ".)") != "" { // a stop after the bracket is not text
		b.WriteString(rest)
	}
	return b.String()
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
			pr.Number = p.likelierNumber(e.Line, ref.written, ref.Number)
		}
		if pr.Repository != "" {
			p.doc.Links[pr.Repository]++
		} else {
			pr.Repository = p.Project
			p.linkToServer(e, pr)
		}
		e.PRs, p.lastPR = append(e.PRs, pr), pr.Number
	}
	for _, doubt := range a.doubts {
		p.warn(e.Line, "%s", doubt)
	}
}

// likelierNumber chooses between a link's label and its URL, since either can be
// the slip. A number with a digit too few or too many is far from its neighbour:
// after #60000, [#63977](.../pull/677) is #63977.
func (p *parser) likelierNumber(line, inLabel, inURL int) int {
	fits := func(number int) bool { return len(strconv.Itoa(number)) == len(strconv.Itoa(p.lastPR)) }
	taken := inURL
	if fits(inLabel) && !fits(inURL) {
		taken = inLabel
	}
	p.warn(line, "the link reads #%d but points to #%d; #%d is taken", inLabel, inURL, taken)
	return taken
}
