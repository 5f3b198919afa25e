package parse

import (
	"regexp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
)

var checksum = regexp.MustCompile("\\| *`?[0-9a-f]{32}")

// dropBoilerplate leaves out what says nothing about a release: links to other
// parts and files, download tables, and the generator's stock phrases.
func dropBoilerplate(lines []line, above path) []line {
	var kept []line
	for i, end := 0, 0; i < len(lines); i = end {
		l := lines[i]
		end = i + 1
		if startsParagraph(lines, i) {
			for end < len(lines) && lines[end].isText() {
				end++
			}
			if isDownloadTable(lines[i:end], above) || isStockPhrase(lines[i:end]) {
				continue
			}
		}
		if !l.isNavigation() {
			kept = append(kept, lines[i:end]...)
		}
	}
	return kept
}

func isDownloadTable(paragraph []line, above path) bool {
	if slices.ContainsFunc(paragraph, func(l line) bool { return !strings.Contains(l.Text, "|") }) {
		return false
	}
	return slices.ContainsFunc(above, func(h heading) bool { return kubernetes.IsDownloadsHeading(h.title) }) ||
		checksum.MatchString(paragraph[len(paragraph)-1].Text)
}

func isStockPhrase(paragraph []line) bool {
	text := join(paragraph)
	const longestPhrase = 300
	return len(text) < longestPhrase && kubernetes.IsStockPhrase(oneLine(text))
}

// isLinkOnly reports whether the line is a bullet with one link and nothing else.
func (l line) isLinkOnly() bool {
	_, url := l.onlyLink()
	return url != ""
}

// isNavigation reports whether the line is a bullet that only links to a
// heading of this file, or to the notes of an earlier release.
func (l line) isNavigation() bool {
	label, url := l.onlyLink()
	return strings.HasPrefix(url, "#") || strings.Contains(url, "#") && releaseHeading.MatchString(label)
}

// onlyLink returns the link that is all of a bullet. Its label may hold
// brackets, as a heading in a table of contents does.
func (l line) onlyLink() (label, url string) {
	if !l.isBullet() || !strings.HasSuffix(l.Text, ")") {
		return "", ""
	}
	body, opened := strings.CutPrefix(l.Body(), "[")
	i := strings.LastIndex(body, "](")
	if !opened || i < 0 {
		return "", ""
	}
	label, url = body[:i], body[i+len("]("):len(body)-len(")")]
	hasOtherLink := strings.Contains(label, "](http")
	hasTextAfter := strings.ContainsAny(url, " )")
	if hasOtherLink || hasTextAfter {
		return "", ""
	}
	return label, url
}
