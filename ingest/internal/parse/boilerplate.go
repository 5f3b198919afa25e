package parse

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

var checksum = lazyregexp.New("\\| *`?[0-9a-f]{32}")

// dropBoilerplate leaves out what says nothing about a release: links to other
// parts and files, download tables, and the generator's stock phrases.
func dropBoilerplate(lines []line, above path) []line {
	var kept []line
	for start, end := 0, 0; start < len(lines); start = end {
		end = start + 1
		if !startsParagraph(lines, start) {
			if !lines[start].isNavigation() {
				kept = append(kept, lines[start])
			}
			continue
		}
		for end < len(lines) && lines[end].isText() {
			end++
		}
		if paragraph := withoutDownloadTable(lines[start:end], above); !isStockPhrase(paragraph) {
			kept = append(kept, paragraph...)
		}
	}
	return kept
}

// withoutDownloadTable cuts a table of files from the end of a paragraph. The
// generator leaves no blank line above its table of images.
func withoutDownloadTable(paragraph []line, above path) []line {
	underDownloads := slices.ContainsFunc(above, func(h heading) bool { return kubernetes.IsDownloadsHeading(h.title) })
	if !underDownloads && !checksum.MatchString(paragraph[len(paragraph)-1].Text) {
		return paragraph
	}
	end := len(paragraph)
	for end > 0 && strings.Contains(paragraph[end-1].Text, "|") {
		end--
	}
	return paragraph[:end]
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

var (
	changelogFile    = lazyregexp.New(`(?i)^change(?:log|s)[\w.-]*$`)
	opensWithVersion = lazyregexp.New(`(?i)^v?\d+\.\d+\.\d+\S*(?:$| [^a-z])`)
)

// isNavigation reports whether the line is a bullet that only links to a heading
// of this file, to the notes of an earlier release, or to another changelog.
func (l line) isNavigation() bool {
	label, url := l.onlyLink()
	toRelease := strings.Contains(url, "#") && opensWithVersion.MatchString(label)
	return strings.HasPrefix(url, "#") || toRelease || changelogFile.MatchString(label)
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
