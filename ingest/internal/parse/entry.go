package parse

import (
	"cmp"
	"fmt"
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
	var own []attribution
	if p.isKubernetes() || p.generated {
		own = ownAttributions(e.Markdown, p.generated)
	}
	if len(own) > 0 || p.isKubernetes() {
		for _, a := range own {
			p.credit(&e, a)
		}
		e.Text = p.text(e.Line, withoutAttributions(e.Markdown, own))
	} else {
		runs := p.noteRuns(e.Markdown)
		for _, r := range runs {
			p.creditRun(&e, r)
		}
		e.Text = p.text(e.Line, withoutRuns(e.Markdown, runs))
	}
	if !p.isKubernetes() {
		p.applyTags(&e)
	}
	return p.completed(e, n)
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
		applyInlineMarks(&e)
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
			pr.Number = likelierNumber(ref, p.lastPR)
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

// likelierNumber chooses between a link's label and its URL, since either can be
// the slip. A number with a digit too few or too many is far from its neighbour:
// after #60000, [#63977](.../pull/677) is #63977.
func likelierNumber(ref reference, neighbour int) int {
	fits := func(number int) bool { return len(strconv.Itoa(number)) == len(strconv.Itoa(neighbour)) }
	if fits(ref.written) && !fits(ref.Number) {
		return ref.written
	}
	return ref.Number
}

func (p *parser) creditRun(e *schema.Entry, r run) {
	e.Authors = append(e.Authors, r.authors...)
	for _, ref := range r.prs {
		pr := schema.PullRequest{Repository: p.repository(ref.repository), Number: ref.number}
		e.PRs = append(e.PRs, pr)
		if ref.url == "" {
			continue
		}
		p.doc.Links[pr.Repository]++
		if usual := fmt.Sprintf("https://github.com/%s/pull/%d", pr.Repository, pr.Number); !strings.HasPrefix(strings.ToLower(ref.url), usual) {
			keepURL(e, pr, ref.url)
		}
	}
}

func keepURL(e *schema.Entry, pr schema.PullRequest, url string) {
	if e.PRURLs == nil {
		e.PRURLs = map[schema.PullRequest]string{}
	}
	e.PRURLs[pr] = cmp.Or(e.PRURLs[pr], url)
}

// repository completes what stands before a PR's number. A name alone, as in
// "tsdb#12", is another repository of the project's owner.
func (p *parser) repository(written string) string {
	if written != "" && !strings.Contains(written, "/") {
		owner, _, _ := strings.Cut(p.Project, "/")
		written = owner + "/" + written
	}
	repository, _ := schema.ParseProject(written)
	return cmp.Or(repository, p.Project)
}

func withoutRuns(source string, runs []run) string {
	var b strings.Builder
	at := 0
	for _, r := range runs {
		if r.start == r.end {
			continue
		}
		before := source[at:r.start]
		at = r.end
		// Emphasis around a run goes with it: "_(#12, @a)_".
		if bare := strings.TrimRight(before, "*_"); strings.HasSuffix(bare, " ") && strings.HasPrefix(source[at:], before[len(bare):]) {
			at += len(before) - len(bare)
			before = bare
		}
		b.WriteString(strings.TrimRight(before, " \n\u00a0,-–—"))
		// So does the stop after it.
		if rest := restOfLine(source, at); strings.Trim(rest, " .,;!)") == "" {
			at += len(rest)
		}
	}
	return b.String() + source[at:]
}
