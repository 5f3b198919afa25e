package parse

import "github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"

// whole compiles a pattern that must cover all of a text.
func whole(pattern string) *lazyregexp.Regexp { return lazyregexp.New(`^(?:` + pattern + `)$`) }

// opening compiles a pattern that must open a text.
func opening(pattern string) *lazyregexp.Regexp { return lazyregexp.New(`^(?:` + pattern + `)`) }

// A submatch is what a pattern matched, with its groups known by name.
type submatch struct {
	pattern *lazyregexp.Regexp
	groups  []string
}

func match(pattern *lazyregexp.Regexp, s string) submatch {
	return submatch{pattern, pattern.FindStringSubmatch(s)}
}

func (m submatch) ok() bool { return m.groups != nil }

func (m submatch) text() string { return m.groups[0] }

func (m submatch) length() int { return len(m.text()) }

// group returns the text of a named group, or "" if the pattern has none by that name.
func (m submatch) group(name string) string {
	if i := m.pattern.SubexpIndex(name); i >= 0 && m.ok() {
		return m.groups[i]
	}
	return ""
}
