package parse

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

// An attribution is a bracket of PRs and authors, with the SIG suffix after it:
//
//	([#1](url), [@a](url)) [SIG Node]
type attribution struct {
	start, end int // in the scanned text
	prs        []reference
	authors    []string
	sigs       []schema.SIG
	doubts     []string

	linked   bool // its PRs are links
	issue    bool // a link points to an issue
	cut      bool // the line ends in the middle of it
	endsLine bool
}

// A reference is a PR in an attribution. Its repository is empty without a link.
type reference struct {
	schema.PullRequest
	written int // the number in the link's label, where it is not the URL's
}

// scanAttributions returns every bracket in text that may be an attribution.
func scanAttributions(text string) []attribution {
	var found []attribution
	for i := 0; i < len(text); {
		n := strings.IndexAny(text[i:], "([")
		if n < 0 {
			break
		}
		a, ok := readAttribution(text, i+n)
		i = max(a.end, i+n+1)
		if ok {
			found = append(found, a)
		}
	}
	return found
}

// readAttribution reads from text[start], which is "(" or, where that is missing, "[".
func readAttribution(text string, start int) (a attribution, ok bool) {
	a = attribution{start: start, end: start}
	opened := text[start] == '('
	if opened {
		a.end++
	}
	closed := a.readItems(text)
	if !closed && opened && a.isCutAt(text) {
		a.cut = true
		a.end += len(restOfLine(text, a.end))
	}
	if a.cut {
		a.doubts = append(a.doubts, "the attribution is cut off; only what is whole in it is kept")
	}
	if len(a.prs) == 0 && !a.cut {
		return attribution{}, false
	}
	a.readSuffix(text)
	a.endsLine = strings.Trim(restOfLine(text, a.end), " .:*_)") == ""
	return a, a.isDelimited(opened, closed) && a.form() != noCredit
}

// isDelimited reports whether an attribution stands apart from the text around
// it. One of its brackets may be missing only where nothing else is in doubt.
func (a *attribution) isDelimited(opened, closed bool) bool {
	if opened && closed {
		return true
	}
	lacksClosing := opened
	lacksOpening := closed && a.linked
	return a.form() == fullCredit && (lacksClosing || lacksOpening)
}

// readItems reads PRs, then authors and SIGs, and reports whether a closing bracket ends them.
func (a *attribution) readItems(text string) (closed bool) {
	for !a.cut {
		at := a.end
		if len(a.prs) > 0 {
			at = skipSeparators(text, at)
		}
		n := a.readPR(text[at:])
		if n == 0 && len(a.prs) > 0 {
			n = a.readAuthor(text[at:])
		}
		switch {
		case n > 0:
			a.end = at + n
		case len(a.prs) == 0:
			return false
		case strings.HasPrefix(text[at:], "[SIG") && a.sigs == nil:
			a.end = at
			if a.readSuffix(text); a.end == at {
				return false
			}
		// A stray bracket may stand between the PRs and their author.
		case len(a.authors) == 0 && isAuthorAhead(text[at:]):
			a.end = at + 1
		case strings.HasPrefix(text[at:], ")"):
			a.end = at + 1
			return true
		default:
			return false
		}
	}
	return false
}

// isAuthorAhead reports whether s opens with a bracket and then an author's link.
func isAuthorAhead(s string) bool {
	const reach = 12
	s = s[:min(len(s), reach)]
	return startsWithAny(s, "()") && strings.HasPrefix(strings.TrimLeft(s[1:], ", \n"), "[@")
}

func startsWithAny(s, chars string) bool { return s != "" && strings.IndexByte(chars, s[0]) >= 0 }

// separators may stand between the PRs and authors of one bracket.
var separators = []string{",", " ", "\u00a0", "\n", ";", "]", "and ", "both ", "by "}

func skipSeparators(text string, at int) int {
	for !strings.HasPrefix(text[at:], "\n\n") {
		i := slices.IndexFunc(separators, func(separator string) bool { return strings.HasPrefix(text[at:], separator) })
		if i < 0 {
			break
		}
		at += len(separators[i])
	}
	return at
}

// readPR reads the "#1", "[#1](url)" or bare URL that opens s, and returns its length.
func (a *attribution) readPR(s string) int {
	if after, ok := strings.CutPrefix(s, "#"); ok {
		number, n := readNumber(after)
		if number == 0 || isEllipsis(restOfLine(after, n)) { // digits may have been cut off
			return 0
		}
		a.prs = append(a.prs, reference{PullRequest: schema.PullRequest{Number: number}})
		return 1 + n
	}
	l, n := readLink(s)
	if strings.HasPrefix(s, "https://github.com/") {
		n = max(0, strings.IndexAny(lookAhead(s), "), \n"))
		l = link{label: "#", url: s[:n]}
	}
	_, afterHash, hasHash := strings.Cut(l.label, "#")
	labelIsNumber := hasHash || strings.Trim(l.label, digits) == ""
	if n == 0 || !labelIsNumber {
		return 0
	}
	written, _ := readNumber(afterHash)
	pr, isIssue, ok := readGitHubURL(l.url)
	if !ok {
		isBrokenLink := l.cut || len(a.prs) > 0 || strings.Contains(l.url, "github")
		if written == 0 || !isBrokenLink {
			return 0
		}
		pr = schema.PullRequest{Number: written}
	}
	if written == pr.Number {
		written = 0
	}
	a.prs = append(a.prs, reference{pr, written})
	a.linked, a.issue, a.cut = true, a.issue || isIssue, l.cut
	return n
}

// readAuthor reads the "@a" or "[@a](url)" that opens s, and returns its length.
func (a *attribution) readAuthor(s string) int {
	if after := strings.TrimLeft(s, "@"); len(after) < len(s) {
		login := readLogin(after)
		if login == "" || isEllipsis(restOfLine(after, len(login))) { // letters may have been cut off
			return 0
		}
		a.authors = append(a.authors, login)
		return len(s) - len(after) + len(login)
	}
	// The label of an author's link is the one place where a line may wrap.
	l, n := readLink(strings.Replace(lookAhead(s), "\n]", " ]", 1))
	name, hasAt := strings.CutPrefix(l.label, "@")
	name = strings.TrimSpace(name)
	isLogin := name != "" && readLogin(name) == name
	namesPerson := hasAt || strings.EqualFold(l.url, "https://github.com/"+name)
	if !isLogin || !namesPerson {
		return 0
	}
	a.authors, a.cut = append(a.authors, name), l.cut
	return n
}

// isCutAt reports whether the line stops where the attribution needs more.
func (a *attribution) isCutAt(text string) bool {
	rest := restOfLine(text, a.end)
	const longestStub = 80
	if len(rest) > longestStub || strings.Contains(rest, ")") {
		return false
	}
	stub := strings.TrimRight(strings.TrimLeft(rest, ", "), ".… ")
	if len(a.prs) == 0 {
		stub, ok := strings.CutPrefix(strings.TrimPrefix(stub, "["), "#")
		return ok && strings.Trim(stub, digits) == ""
	}
	if stub == "" {
		return len(a.authors) == 0
	}
	isOneWord := !strings.Contains(strings.TrimLeft(stub, "[ "), " ")
	return startsWithAny(stub, "[@#") && isOneWord
}

func (a *attribution) readSuffix(text string) {
	at := len(text) - len(strings.TrimLeft(text[a.end:], " \u00a0"))
	if wrapped := strings.TrimLeft(strings.TrimPrefix(text[at:], "\n"), " "); strings.HasPrefix(wrapped, "[SIG ") {
		at = len(text) - len(wrapped)
	}
	found := readSuffix(text[at:])
	if found.length == 0 {
		return
	}
	a.sigs, a.end = append(a.sigs, found.sigs...), at+found.length
	if found.cut {
		a.doubts = append(a.doubts, "the list of SIGs is cut off; only its whole names are kept")
	}
}
