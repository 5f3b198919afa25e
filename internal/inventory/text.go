package inventory

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sort"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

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

const maxFileSize = 256 << 20

// lineBreaks leave "\n" as the only one, so that the YAML parser counts lines as an editor does.
var lineBreaks = []struct{ old, plain string }{
	{"\r\n", "\n"}, {"\r", "\n"}, {"\u0085", " "}, {"\u2028", " "}, {"\u2029", " "},
	{"\u00a0", " "}, // comes with text copied from a web page
	{"\ufeff", ""},  // cat leaves each file's byte order mark in the stream
}

// readText returns the text of a whole file.
func readText(source io.Reader) (text, error) {
	var content bytes.Buffer
	if f, isFile := source.(fs.File); isFile {
		if info, err := f.Stat(); err == nil { // to grow step by step takes a tenth of a whole check
			content.Grow(int(min(info.Size(), maxFileSize)) + bytes.MinRead)
		}
	}
	if _, err := content.ReadFrom(io.LimitReader(source, maxFileSize+1)); err != nil {
		return text{}, err
	}
	return newText(content.Bytes())
}

func openText(path string) (text, error) {
	f, err := os.Open(path)
	if err != nil {
		return text{}, err
	}
	defer f.Close()
	return readText(f)
}

func newText(content []byte) (text, error) {
	if len(content) > maxFileSize {
		return text{}, fmt.Errorf("larger than %d MiB; split it", maxFileSize>>20)
	}
	if !utf8.Valid(content) {
		content, _, _ = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), content) // it replaces what it cannot decode
	}
	s := string(content)
	if strings.Contains(s, "\x00") {
		return text{}, errors.New("not text in UTF-8, or in UTF-16 with a byte order mark")
	}
	for _, sign := range lineBreaks {
		s = strings.ReplaceAll(s, sign.old, sign.plain) // which, unlike a Replacer, copies only what it changes
	}
	lines := make(lineTable, 0, strings.Count(s, "\n")+1)
	for at := 0; at < len(s); at = nextLine(s, at) {
		lines.add(at, int32(len(lines)+1))
	}
	return text{s: s, lines: &lines}, nil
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

// afterLast returns what follows the last separator, or else all of t.
func (t text) afterLast(separator byte) text {
	return t.from(strings.LastIndexByte(t.s, separator) + 1)
}

func (t text) trimLeft(set string) text { return t.from(len(t.s) - len(strings.TrimLeft(t.s, set))) }

func (t text) trimSpace() text {
	trimmed := strings.TrimSpace(t.s)
	return t.from(strings.Index(t.s, trimmed)).slice(0, len(trimmed))
}

// matches returns the groups of each match of pattern. A group that took no part is empty.
func (t text) matches(pattern *lazyregexp.Regexp) (all [][]text) {
	for _, at := range pattern.FindAllStringSubmatchIndex(t.s, -1) {
		groups := make([]text, len(at)/2)
		for i := range groups {
			if at[2*i] >= 0 {
				groups[i] = t.slice(at[2*i], at[2*i+1])
			}
		}
		all = append(all, groups)
	}
	return all
}

// decoded returns value, which a parser read from the start of t, as a text.
// Parsers drop quotes, indentation and line breaks, but keep letters and digits
// in their order, so we follow those.
func (t text) decoded(value string) text {
	if unquoted := t.trimLeft(`"'`); strings.HasPrefix(unquoted.s, value) {
		return unquoted.slice(0, len(value))
	}
	if t.s == "" {
		return t.replacedBy(value)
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

// join returns pieces one after another.
func join(pieces ...text) text {
	if len(pieces) == 1 {
		return pieces[0]
	}
	var joined strings.Builder
	var lines lineTable
	for _, piece := range pieces {
		if piece.s == "" {
			continue
		}
		for _, start := range piece.linesFrom(0) {
			offset := max(int(start.at)-piece.at, 0)
			if offset >= len(piece.s) {
				break
			}
			lines.add(joined.Len()+offset, start.line)
		}
		joined.WriteString(piece.s)
	}
	return text{s: joined.String(), lines: &lines}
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

func startOfLine(s string, i int) int { return strings.LastIndexByte(s[:i], '\n') + 1 }
func nextLine(s string, i int) int    { return min(endOfLine(s, i)+1, len(s)) }

// startsLine reports whether only space comes before offset i in its line.
func startsLine(s string, i int) bool {
	before := strings.TrimRight(s[:i], " \t")
	return before == "" || strings.HasSuffix(before, "\n")
}

// endsLine reports whether only space comes from offset i on in its line.
func endsLine(s string, i int) bool {
	after := strings.TrimLeft(s[i:], " \t")
	return after == "" || after[0] == '\n'
}

// indentOf returns the width of the space that a line starts with.
func indentOf(line string) int {
	const tabWidth = 8
	space := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	return len(space) + strings.Count(space, "\t")*(tabWidth-1)
}

// endOfBlock returns the offset of the first line from start on that is neither blank nor indented more than indent.
func endOfBlock(s string, start, indent int) int {
	deeper := strings.Repeat(" ", indent+1) // only the quickest way to tell
	for line := range strings.Lines(s[start:]) {
		if !strings.HasPrefix(line, deeper) && indentOf(line) <= indent && strings.TrimSpace(line) != "" {
			break
		}
		start += len(line)
	}
	return start
}

// matchesNear reports whether pattern matches in a line that has word, and the line after
// it. A search of the whole file would take longer than parsing it.
func matchesNear(s, word string, pattern *lazyregexp.Regexp) bool {
	for {
		at := strings.Index(s, word)
		if at < 0 {
			return false
		}
		start, next := startOfLine(s, at), nextLine(s, at)
		if pattern.MatchString(s[start:endOfLine(s, next)]) {
			return true
		}
		s = s[next:]
	}
}
