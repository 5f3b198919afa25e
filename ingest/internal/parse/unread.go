package parse

import (
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// unreadForms are what a note may have that looks like a credit or a tag.
var unreadForms = []struct {
	pattern *lazyregexp.Regexp
	wasRead func(*parser, schema.Entry) bool
	warning string
}{
	{
		lazyregexp.New(`(?:#|\b[A-Z][A-Z0-9]+-|\bPR ?|\(|\[)\d+[\])]*\.?$|^\[?[A-Z][A-Z0-9]+-\d+\b`),
		func(_ *parser, e schema.Entry) bool { return len(e.PRs) > 0 },
		"%d of the %d notes have a number such as %q that is not read as a pull request, so they have none",
	},
	{
		lazyregexp.New(`^\[[A-Za-z][\w /-]*]`),
		func(p *parser, e schema.Entry) bool {
			if e.Kind != schema.KindOther || !strings.HasPrefix(e.Text, "[") {
				return true // spares most notes the reading of a tag
			}
			tag, _, _ := p.readTag(e.Text)
			return tag.isKnown()
		},
		"%d of the %d notes open with a tag such as %q that names no kind, so they are of the kind other",
	},
}

var tableOfPRs = lazyregexp.New(`(?m)(?:^\|.*/pull/\d.*\n){2}`)

// warnOfTables tells of the first table whose rows should be notes.
func (p *parser) warnOfTables() {
	for _, r := range p.doc.Releases {
		for _, e := range r.Entries {
			if strings.Contains(e.Markdown, "\n|") && tableOfPRs.MatchString(e.Markdown) {
				p.warn(e.Line, "a table of pull requests is kept as one note, here and wherever the file has one; write it as a list")
				return
			}
		}
	}
}

// warnOfUnread gives one warning for each form that most notes have and that was not understood.
func (p *parser) warnOfUnread() {
	for _, form := range unreadForms {
		var all, unread, line int
		var example string
		for _, r := range p.doc.Releases {
			for _, e := range r.Entries {
				all++
				if form.wasRead(p, e) {
					continue
				}
				found := form.pattern.FindString(restOfLine(e.Text, 0))
				if found == "" || strings.HasPrefix(found, "CVE-") {
					continue
				}
				if unread++; example == "" {
					example, line = found, e.Line
				}
			}
		}
		if unread > 1 && 2*unread > all {
			p.warn(line, form.warning, unread, all, example)
		}
	}
}
