package parse

import (
	"regexp"
	"slices"
	"strings"
)

var (
	downloadsHeading = regexp.MustCompile(`(?i)^downloads\b|^(?:\w+ binaries|source code|container images)$`)
	checksum         = regexp.MustCompile("\\| *`?[0-9a-f]{32}")
	stockPhrase      = regexp.MustCompile(`(?i)^(?:nothing has changed|no notable changes for this release|no known issues reported|documentation(?: & examples)?` +
		`|all container images are available as manifest lists .*|this release contains changes that address the following vulnerabilities` +
		`|changes since \S+|please see the releases page for older releases` +
		`|for a detailed list of all changes that were included in this release, .*|there are no urgent upgrade notes for .*)[.:]?$`)
)

// dropBoilerplate leaves out what says nothing about a release: links to other
// parts and files, download tables, and the generator's stock phrases.
func dropBoilerplate(lines []line, above path) []line {
	var kept []line
	for i, end := 0, 0; i < len(lines); i = end {
		l := lines[i]
		end = i + 1
		if l.kind == textLine && l.indent == 0 && (i == 0 || lines[i-1].kind == blankLine) {
			for end < len(lines) && lines[end].kind == textLine {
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
	if slices.ContainsFunc(paragraph, func(l line) bool { return !strings.Contains(l.text, "|") }) {
		return false
	}
	return slices.ContainsFunc(above, func(h heading) bool { return downloadsHeading.MatchString(h.title) }) ||
		checksum.MatchString(paragraph[len(paragraph)-1].text)
}

func isStockPhrase(paragraph []line) bool {
	text := join(paragraph)
	return len(text) < 300 && stockPhrase.MatchString(squeeze(plainText(text)))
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
	if l.kind != bulletLine || !strings.HasSuffix(l.text, ")") {
		return "", ""
	}
	body := l.body()
	i := strings.LastIndex(body, "](")
	if i < 0 || body[0] != '[' || strings.Contains(body[:i], "](http") || strings.ContainsAny(body[i+2:len(body)-1], " )") {
		return "", ""
	}
	return body[1:i], body[i+2 : len(body)-1]
}
