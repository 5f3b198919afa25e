package parse

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

// cutBylines is cutCredits for a note that Kubernetes' generator did not write.
func (p *parser) cutBylines(e *schema.Entry) string {
	bylines := p.noteBylines(e.Markdown)
	for _, b := range bylines {
		p.creditByline(e, b)
	}
	return withoutBylines(e.Markdown, bylines)
}

// creditByline gives an entry the PRs and authors of a byline.
func (p *parser) creditByline(e *schema.Entry, b byline) {
	e.Authors = append(e.Authors, b.authors...)
	for _, ref := range b.prs {
		pr := schema.PullRequest{Repository: p.repository(ref.repository), Number: ref.number}
		if ref.labelled > 0 {
			pr.Number = p.likelierNumber(e.Line, ref.labelled, ref.number)
		}
		e.PRs, p.lastPR = append(e.PRs, pr), pr.Number
		if ref.url == "" {
			p.linkToServer(e, pr)
			continue
		}
		if pr.Number != ref.number {
			continue
		}
		p.doc.Links[pr.Repository]++
		if usual := fmt.Sprintf("https://github.com/%s/pull/%d", pr.Repository, pr.Number); !strings.HasPrefix(strings.ToLower(ref.url), usual) {
			keepURL(e, pr, ref.url)
		}
	}
}

// linkToServer gives a PR that has no link its address on GitHub Enterprise, if the notes are from there.
func (p *parser) linkToServer(e *schema.Entry, pr schema.PullRequest) {
	if p.Server != "" {
		keepURL(e, pr, fmt.Sprintf("%s/%s/pull/%d", p.Server, pr.Repository, pr.Number))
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

var leadingEmphasis = opening(`[*_]+`)

// withoutBylines returns the Markdown of a note without its bylines.
func withoutBylines(source string, bylines []byline) string {
	var kept strings.Builder
	at := 0
	for _, b := range bylines {
		if b.start == b.end {
			continue
		}
		before := source[at:b.start]
		at = b.end
		// Emphasis that opens within a byline closes after it: "by @a in **#12**", "(#12) _@a_".
		marks := leadingEmphasis.FindString(source[at:])
		if opensWithin := strings.Contains(source[b.start:b.end], " "+marks); opensWithin {
			at += len(marks)
		}
		// Emphasis around a byline goes with it: "_(#12, @a)_".
		if bare := strings.TrimRight(before, "*_"); strings.HasSuffix(bare, " ") && strings.HasPrefix(source[at:], before[len(bare):]) {
			at += len(before) - len(bare)
			before = bare
		}
		kept.WriteString(strings.TrimRight(before, " \n,-–—"))
		// So does the stop after it.
		if rest := restOfLine(source, at); strings.Trim(rest, " .,;!)") == "" {
			at += len(rest)
		}
	}
	return kept.String() + source[at:]
}
