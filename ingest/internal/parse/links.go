package parse

import (
	"strconv"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/markdown"
	"github.com/changelogdb/changelogdb/schema"
)

// maxLinkBytes bounds each look ahead, which keeps scanning linear.
const maxLinkBytes = 512

func lookAhead(s string) string { return s[:min(len(s), maxLinkBytes)] }

// restOfLine returns the text from at to the end of its line, or enough of it to judge by.
func restOfLine(text string, at int) string {
	rest, _, _ := strings.Cut(lookAhead(text[at:]), "\n")
	return rest
}

const digits = "0123456789"

type link struct {
	label, url string
	cut        bool // the line ends after the label, or within the URL
}

// readLink reads the Markdown link that opens s, and returns its length, or 0.
// It forgives what people slip between the label and the URL.
func readLink(s string) (link, int) {
	s = lookAhead(s)
	end := strings.IndexByte(s, ']')
	if end < 0 || s[0] != '[' {
		return link{}, 0
	}
	if strings.HasPrefix(s[end:], "]]") && strings.HasSuffix(s[:end], "[bot") {
		end++
	}
	l := link{label: strings.TrimSpace(s[1:end])}
	rest, _, _ := strings.Cut(s[end+1:], "\n")
	url, opened := strings.CutPrefix(strings.TrimPrefix(rest, ","), "(")
	n := end + 1 + len(rest)
	closing := strings.IndexByte(url, ')')
	cutInURL := opened && !strings.Contains(url, " ")
	switch {
	case strings.Contains(l.label, "\n"):
		return link{}, 0
	case opened && closing >= 0:
		l.url = strings.Trim(url[:closing], " (")
		return l, n - len(url) + closing + 1
	case cutInURL || isEllipsis(rest):
		l.cut = true
		return l, n
	}
	return link{}, 0
}

func isEllipsis(s string) bool { return strings.Trim(s, ".… ") == "" }

// readGitHubURL returns the PR or issue that a URL points to.
func readGitHubURL(url string) (pr schema.PullRequest, isIssue, ok bool) {
	before, after, found := strings.Cut(url, "/pull/")
	if !found {
		before, after, isIssue = strings.Cut(url, "/issues/")
	}
	pr.Number, _ = readNumber(after)
	_, path, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(before, "https://"), "http://"), "/")
	if pr.Repository = strings.ToLower(path); pr.Repository != schema.Kubernetes {
		pr.Repository, _ = schema.ParseProject(path) // empty if the path is no repository
	}
	return pr, isIssue, pr.Number > 0 && pr.Repository != ""
}

// readNumber reads the PR number that opens s, and returns its length. The
// number is 0 if there is none, or if it is too long to be one.
func readNumber(s string) (number, n int) {
	n = len(s) - len(strings.TrimLeft(s, digits))
	if n > 9 {
		return 0, 0
	}
	number, _ = strconv.Atoi(s[:n])
	return number, n
}

// readLogin returns the GitHub login that opens s.
func readLogin(s string) string {
	n := 0
	for n < len(s) && (markdown.IsAlphanumeric(s[n]) || s[n] == '-' || s[n] == '_') {
		n++
	}
	if n > 64 {
		return ""
	}
	if n > 0 && strings.HasPrefix(s[n:], "[bot]") {
		n += len("[bot]")
	}
	return s[:n]
}
