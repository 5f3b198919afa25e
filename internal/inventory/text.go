package inventory

import (
	"iter"
	"sort"
	"strings"
	"unicode"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// A text is a string that knows the file's line for each of its bytes. So a
// name keeps its line however deep it lies: in a quoted word of a script, in a
// folded scalar of a document, in a ConfigMap.
type text struct {
	s     string
	at    int        // where s starts in the string that lines describes
	lines *lineTable // shared by all slices of that string
}

// A lineTable has a row for each place in a string at which the file's line changes.
type lineTable []lineStart

type lineStart struct{ at, line int32 }

func (table *lineTable) add(at int, line int32) {
	if last := len(*table) - 1; last < 0 || (*table)[last].line != line {
		*table = append(*table, lineStart{int32(at), line})
	}
}

// newText returns the text of a whole file.
func newText(s string) text {
	lines := make(lineTable, 0, strings.Count(s, "\n")+1)
	for at, line := 0, int32(1); at < len(s); at, line = endOfLine(s, at)+1, line+1 {
		lines.add(at, line)
	}
	return text{s: s, lines: &lines}
}

func (t text) slice(from, to int) text { return text{t.s[from:to], t.at + from, t.lines} }
func (t text) from(i int) text         { return t.slice(i, len(t.s)) }

// linesFrom returns the rows of the table from that of byte i on.
func (t text) linesFrom(i int) lineTable {
	table := *t.lines
	next := sort.Search(len(table), func(row int) bool { return int(table[row].at) > t.at+i })
	return table[next-1:]
}

// line returns the line on which t ends.
func (t text) line() int {
	if t.s == "" {
		return 0
	}
	return int(t.linesFrom(len(t.s) - 1)[0].line)
}

// replacedBy returns s as a text on the line on which t ends.
func (t text) replacedBy(s string) text {
	return text{s: s, lines: &lineTable{{0, int32(t.line())}}}
}

func (t text) cut(separator string) (before, after text) {
	i := strings.Index(t.s, separator)
	if i < 0 {
		return t, text{}
	}
	return t.slice(0, i), t.from(i + len(separator))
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
	if t.s == "" {
		return t.replacedBy(value)
	}
	if unquoted := strings.TrimLeft(t.s, `"'`); strings.HasPrefix(unquoted, value) {
		return t.from(len(t.s)-len(unquoted)).slice(0, len(value))
	}
	ahead := t.linesFrom(0)
	lines := lineTable{{0, ahead[0].line}}
	next := 0
	for i := range len(value) {
		if !isAlphanumeric(value[i]) {
			continue
		}
		skipped := strings.IndexByte(t.s[next:], value[i])
		if skipped < 0 {
			break
		}
		next += skipped + 1
		for len(ahead) > 1 && int(ahead[1].at) < t.at+next {
			ahead = ahead[1:]
		}
		lines.add(i, ahead[0].line)
	}
	return text{s: value, lines: &lines}
}

// A builder joins pieces of text.
type builder struct {
	bytes []byte
	lines lineTable
}

func (b *builder) add(t text) {
	if t.s == "" {
		return
	}
	for _, start := range t.linesFrom(0) {
		offset := max(int(start.at)-t.at, 0)
		if offset >= len(t.s) {
			break
		}
		b.lines.add(len(b.bytes)+offset, start.line)
	}
	b.bytes = append(b.bytes, t.s...)
}

func (b *builder) text() text {
	lines := b.lines
	return text{s: string(b.bytes), lines: &lines}
}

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

// matchesNear reports whether pattern matches in a line that has word, and the line after
// it. A search of the whole file would take longer than parsing it.
func matchesNear(s, word string, pattern *lazyregexp.Regexp) bool {
	for {
		at := strings.Index(s, word)
		if at < 0 {
			return false
		}
		start, next := strings.LastIndexByte(s[:at], '\n')+1, min(endOfLine(s, at)+1, len(s))
		if pattern.MatchString(s[start:endOfLine(s, next)]) {
			return true
		}
		s = s[next:]
	}
}
