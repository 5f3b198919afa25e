package parse

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

var (
	// GitHub's /pull/12 and /issues/12, GitLab's /-/merge_requests/12, Gitea's /pulls/12, Bitbucket's /pull-requests/12
	forgeURL = lazyregexp.New(`^https?://[^/]+/(?:[^/]+/)*?(?P<repository>[\w.-]+/[\w.][\w.-]*)(?:/-)?/(?P<type>pulls?|issues?|merge_requests|pull-requests)/` + numberPattern)
	// A label that says no more than "this is the PR": "12", "PR", "PR 12".
	plainPRLabel = lazyregexp.New(`(?i)^(?:pr|mr|pull request)?[ -]?#?\d*$`)
)

// readAnyLink reads the inline or reference link that opens s, and returns its length, or 0.
func (p *parser) readAnyLink(s string) (link, int) {
	s = lookAhead(s)
	end := closingBracket(s)
	if end < 0 {
		return link{}, 0
	}
	l, rest := link{label: s[1:end]}, s[end+1:]
	if target, ok := strings.CutPrefix(rest, "("); ok {
		if url, _, closed := strings.Cut(target, ")"); closed {
			l.url, _, _ = strings.Cut(strings.TrimSpace(url), " ") // a title may follow
			return l, end + len("](") + len(url) + len(")")
		}
	}
	name, length := l.label, end+1
	if reference, ok := strings.CutPrefix(rest, "["); ok {
		if written, _, closed := strings.Cut(reference, "]"); closed {
			name, length = cmp.Or(written, l.label), length+len("[]")+len(written)
		}
	}
	l.url = p.definitions.URL(name)
	if l.url == "" && !strings.HasPrefix(rest, "[]") {
		return link{}, 0
	}
	return l, length
}

// closingBracket returns the index of the "]" that matches the "[" that opens s, or -1.
func closingBracket(s string) int {
	depth := 0
	for i := range strings.LastIndexByte(s, ']') + 1 {
		switch s[i] {
		case '[':
			depth++
		case ']':
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return -1
}

// readBareURL returns the address that opens s, with its angle brackets if it has them.
func readBareURL(s string) string {
	if address := strings.TrimPrefix(s, "<"); !strings.HasPrefix(address, "https://") && !strings.HasPrefix(address, "http://") {
		return ""
	}
	url := lookAhead(s)
	if end := strings.IndexAny(url, " \t\n()[],\""); end >= 0 {
		url = url[:end]
	}
	return strings.TrimRight(strings.ToValidUTF8(url, ""), ".:;!*_")
}

// linkToken says what a link names. One to a PR whose label is part of the
// note's sentence is a word, and still has its referent.
func linkToken(l link) (tokenKind, *referent) {
	label := strings.Trim(l.label, "`*_ \n")
	kind, length, named := readCreditForm(label)
	if length < len(label) || !kind.namesSomething() {
		kind, named = wordToken, nil
	}
	switch {
	case kind == loginToken:
		named.url = l.url
		return kind, named
	case isProfileLink(label, l.url):
		return loginToken, &referent{login: label, url: l.url}
	case strings.Contains(l.url, "/commit") && (label == "" || isHex(strings.TrimPrefix(label, "#"))):
		return commitToken, nil
	}

	pr, isIssue := readForgeURL(l.url)
	isNumber := kind == prToken || kind == originalToken
	switch {
	case pr == nil:
		if isNumber && strings.HasPrefix(l.url, "http") {
			named.url = l.url
		}
		return kind, named
	case isNumber: // generators link a PR's number to /issues/, which GitHub redirects
		if named.number != pr.number {
			pr.labelled = named.number
		}
		return kind, pr
	case isIssue && label != strconv.Itoa(pr.number): // a person who links words there means an issue
		return wordToken, nil
	case plainPRLabel.MatchString(label):
		return prToken, pr
	}
	return wordToken, pr
}

func isProfileLink(label, url string) bool {
	isLogin := label != "" && readLogin(label) == label
	return isLogin && strings.EqualFold(strings.TrimSuffix(url, "/"), "https://github.com/"+label)
}

// readForgeURL returns the PR or issue that an address points to, or nil.
func readForgeURL(url string) (pr *referent, isIssue bool) {
	m := match(forgeURL, url)
	number, _ := readNumber(m.group("number"))
	if number == 0 {
		return nil, false
	}
	pr = &referent{repository: strings.ToLower(m.group("repository")), number: number, url: url}
	return pr, strings.HasPrefix(m.group("type"), "issue")
}
