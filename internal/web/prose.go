package web

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/queries"
)

// A sentence is text in pieces, of which some are links or code.
type sentence []item

// markUp cuts plain text into items: each match of the pattern as mark makes it, and what lies between as it is.
func markUp(text string, pattern *lazyregexp.Regexp, mark func(match string) item) (pieces sentence) {
	done := 0
	for _, match := range pattern.FindAllStringIndex(text, -1) {
		pieces = append(pieces, item{Text: text[done:match[0]]}, mark(text[match[0]:match[1]]))
		done = match[1]
	}
	if done < len(text) {
		pieces = append(pieces, item{Text: text[done:]})
	}
	return pieces
}

// An address in prose ends before the punctuation or the bracket that follows it.
var addressOrCVE = lazyregexp.New(`https?://[^\s<>"'()\[\]]*[\w/]|CVE-\d{4}-\d{4,}`)

// prose links the addresses and the CVEs in a note's plain text.
func (l links) prose(text string) sentence {
	return markUp(text, addressOrCVE, func(match string) item {
		switch {
		case strings.HasPrefix(match, "CVE-"):
			return l.Item("cve", match)
		case isWebAddress(match):
			return item{Text: match, Href: match}
		}
		return item{Text: match}
	})
}

var inOurWords = lazyregexp.New(`changelogdb query [a-z][a-z-]*(?: (?:--[a-z-]+|[A-Z]{2,}\b|v?\d[\w.+-]*\w|[\w.-]+/[\w.-]*\w))*` +
	`|\b\d{4}-\d\d-\d\d\b|\bv\d+\.\d+\.\d+(?:-[a-z]+\.\d+)?|\B--[a-z][a-z-]*`)

// OurWords links the releases in a sentence of our own: one in a note could as well be etcd's.
// A command that asks a question becomes a link to its page.
func (l links) OurWords(text string) sentence {
	return markUp(render.Safe(text), inOurWords, func(match string) item {
		switch {
		case strings.HasPrefix(match, "changelogdb"):
			return l.askedBy(match)
		case strings.HasPrefix(match, "--"):
			return item{Text: match, Class: "code"}
		}
		return l.Item("", match)
	})
}

// remarks are what a page says beside the rows of its answers.
type remarks struct {
	links
	Gaps    queries.Gaps
	Notices []string
}

// Remarks says each once, however many of the answers have it.
func (l links) Remarks(answers ...answer) remarks {
	r := remarks{links: l}
	for _, a := range answers {
		r.Gaps, r.Notices = r.Gaps.With(a.Gaps...), lists.Distinct(append(r.Notices, a.Notices...))
	}
	return r
}

// namesInHelp matches a flag, the name of a column, and what may be the name of a question.
var namesInHelp = lazyregexp.New(`--[a-z][a-z-]*|\b[a-z]+(?:[_-][a-z]+)+\b`)

// help marks up the paragraphs of a question's help, which was written for a terminal.
func (l links) help(text string) (paragraphs []sentence) {
	questions := queries.Names()
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		paragraphs = append(paragraphs, markUp(paragraph, namesInHelp, func(name string) item {
			if slices.Contains(questions, name) {
				return item{Text: name, Href: l.Question(name)}
			} else if strings.HasPrefix(name, "--") || strings.Contains(name, "_") {
				return item{Text: name, Class: "code"}
			}
			return item{Text: name}
		}))
	}
	return paragraphs
}

// unwrapLines joins the lines that an editor broke at its margin, which would be
// ragged on a phone. Lists and code keep theirs: they are short, indented or marked.
func unwrapLines(text string) string {
	const nearMargin = 55 // bytes
	lines := strings.Split(text, "\n")
	var joined strings.Builder
	for i, line := range lines {
		if i > 0 {
			previous := lines[i-1]
			first, _ := utf8.DecodeRuneInString(line)
			runsOn := len(previous) >= nearMargin && !strings.HasSuffix(previous, ":") && (unicode.IsLetter(first) || first == '(')
			if runsOn {
				joined.WriteByte(' ')
			} else {
				joined.WriteByte('\n')
			}
		}
		joined.WriteString(line)
	}
	return joined.String()
}

// fold cuts a long text between two words, so that one note cannot fill the screen.
func fold(text string) (start, rest string) {
	const shown, worthFolding = 500, 800 // bytes
	if len(text) < worthFolding {
		return text, ""
	}
	if cut := strings.LastIndexFunc(text[:shown], unicode.IsSpace); cut > 0 {
		return text[:cut], strings.TrimLeft(text[cut:], " \n")
	}
	return text, ""
}
