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

var looksLikeCVE = lazyregexp.New(`(?i)^CVE-\d{4}-\d+$`)

// An address in prose ends before the punctuation or the bracket that follows it.
var addressOrCVE = lazyregexp.New(`https?://[^\s<>"'()\[\]]*[\w/]|CVE-\d{4}-\d{4,}`)

// prose links the addresses and the CVEs in a note's plain text.
func (l links) prose(text string) sentence {
	return markUp(text, addressOrCVE, func(match string) item {
		if isWebAddress(match) {
			return item{Text: match, Href: match}
		} else if looksLikeCVE.MatchString(match) {
			return l.item("cve", match)
		}
		return item{Text: match}
	})
}

var inOurWords = lazyregexp.New(`changelogdb query [a-z][a-z-]*(?: (?:--[a-z-]+|[A-Z]{2,}\b|v?\d[\w.+-]*\w|[\w.-]+/[\w.-]*\w))*` +
	`|\b\d{4}-\d\d-\d\d\b|\bv\d+\.\d+\.\d+(?:-[a-z]+\.\d+)?|\B--[a-z][a-z-]*`)

// ourWords links the releases in a sentence of our own: one in a note could as well be etcd's.
// A command that asks a question becomes a link to its page.
func (l links) ourWords(text string) sentence {
	return markUp(render.Safe(text), inOurWords, func(match string) item {
		switch {
		case strings.HasPrefix(match, "changelogdb"):
			return l.askedBy(match)
		case strings.HasPrefix(match, "--"):
			return item{Text: match, Class: "code"}
		}
		return l.item("", match)
	})
}

func (l links) notices(texts []string) (notices []sentence) {
	for _, text := range texts {
		notices = append(notices, l.ourWords(text))
	}
	return notices
}

// A gap is one of an answer's, as a page shows it.
type gap struct {
	Name     string
	Message  sentence
	Accepted bool
}

// remarks are what a page says beside the rows of its answers.
type remarks struct {
	Gaps    []gap
	Notices []sentence
}

// remarks says each once, however many of the answers have it.
func (l links) remarks(answers ...*queries.Answer) (r remarks) {
	var gaps queries.Gaps
	var notices []string
	for _, answer := range answers {
		gaps, notices = gaps.With(answer.Gaps...), append(notices, answer.Notices...)
	}
	for _, g := range gaps {
		r.Gaps = append(r.Gaps, gap{g.Name, l.ourWords(g.Message), g.Accepted})
	}
	r.Notices = l.notices(lists.Distinct(notices))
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
