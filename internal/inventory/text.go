package inventory

import (
	"iter"
	"strings"
	"unicode"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// A text is a string that knows the file's line for each of its bytes. So a
// name keeps its line however deep it lies: in a quoted word of a script, in a
// folded scalar of a document, in a ConfigMap.
type text struct {
	s     string
	lines []int32
}

// newText returns the text of a whole file.
func newText(s string) text {
	t := text{s, make([]int32, len(s))}
	line := int32(1)
	for i := range len(s) {
		t.lines[i] = line
		if s[i] == '\n' {
			line++
		}
	}
	return t
}

func (t text) slice(from, to int) text { return text{t.s[from:to], t.lines[from:to]} }
func (t text) from(i int) text         { return t.slice(i, len(t.s)) }

// line returns the line on which t ends.
func (t text) line() int {
	if t.s == "" {
		return 0
	}
	return int(t.lines[len(t.s)-1])
}

func (t text) cut(separator string) (before, after text, found bool) {
	i := strings.Index(t.s, separator)
	if i < 0 {
		return t, text{}, false
	}
	return t.slice(0, i), t.from(i + len(separator)), true
}

func (t text) trimSpace() text {
	t = t.from(len(t.s) - len(strings.TrimLeftFunc(t.s, unicode.IsSpace)))
	return t.slice(0, len(strings.TrimRightFunc(t.s, unicode.IsSpace)))
}

// matches yields the groups of each match of pattern. A group that took no part is empty.
func (t text) matches(pattern *lazyregexp.Regexp) iter.Seq[[]text] {
	return func(yield func([]text) bool) {
		for _, at := range pattern.FindAllStringSubmatchIndex(t.s, -1) {
			groups := make([]text, len(at)/2)
			for i := range groups {
				if at[2*i] >= 0 {
					groups[i] = t.slice(at[2*i], at[2*i+1])
				}
			}
			if !yield(groups) {
				return
			}
		}
	}
}

// decoded returns value, which a parser read from the start of t, as a text.
// Parsers drop quotes, indentation and line breaks, but keep letters and digits
// in their order, so we follow those.
func (t text) decoded(value string) text {
	out := text{value, make([]int32, len(value))}
	if t.s == "" {
		return out
	}
	next, line := 0, t.lines[0]
	for i := range len(value) {
		if isAlphanumeric(value[i]) {
			if skipped := strings.IndexByte(t.s[next:], value[i]); skipped >= 0 {
				line = t.lines[next+skipped]
				next += skipped + 1
			} else {
				next = len(t.s)
			}
		}
		out.lines[i] = line
	}
	return out
}

// A builder joins pieces of text.
type builder struct {
	bytes []byte
	lines []int32
}

func (b *builder) add(t text) {
	b.bytes = append(b.bytes, t.s...)
	b.lines = append(b.lines, t.lines...)
}

func (b *builder) text() text { return text{string(b.bytes), b.lines} }

func isAlphanumeric(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9'
}

// endOfLine returns the offset of the first line break from i on, or else of the end.
func endOfLine(s string, i int) int {
	if n := strings.IndexByte(s[i:], '\n'); n >= 0 {
		return i + n
	}
	return len(s)
}
