package markdown

import (
	"cmp"
	"fmt"
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"
	md "github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/plumbing/nohtml"
)

// parser knows no HTML blocks or underlined headings: in a list item, "<pod-name>" is text.
var parser = md.NewParser(
	nohtml.Blocks(),
	md.WithInlineParsers(md.DefaultInlineParsers()...),
	md.WithParagraphTransformers(md.DefaultParagraphTransformers()...),
)

var formattingTag = lazyregexp.New(`(?i)^</?(?:a|b|i|p|br|em|tt|code|strong|sub|sup)(?: [^>]*=[^>]*| ?/)?>$`)

// PlainText returns Markdown without its markup. Line breaks and list markers stay.
func PlainText(source string) string {
	source = strings.TrimSpace(source)
	if !strings.ContainsAny(source, "\n`*_[<>&\\#") {
		return source
	}
	w := textWriter{source: []byte(source)}
	w.blocks(parser.Parse(text.NewReader(w.source)), "")
	return cmp.Or(strings.TrimSpace(string(w.out)), source) // "[alpha]: ready" reads as a link definition
}

type textWriter struct {
	source, out []byte
}

func (w *textWriter) blocks(parent ast.Node, indent string) {
	number := 0
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		if n != parent.FirstChild() {
			if n.Kind() == ast.KindParagraph && n.HasBlankPreviousLines() {
				w.out = append(w.out, '\n')
			}
			w.newline(indent)
		}
		switch n.Kind() {
		case ast.KindListItem:
			marker := "- "
			if list := parent.(*ast.List); list.IsOrdered() {
				marker = fmt.Sprintf("%d. ", list.Start+number)
			}
			number++
			w.out = append(w.out, marker...)
			w.blocks(n, indent+"  ")
		case ast.KindList, ast.KindBlockquote:
			w.blocks(n, indent)
		case ast.KindCodeBlock, ast.KindFencedCodeBlock:
			code := strings.TrimRight(string(n.Lines().Value(w.source)), "\n")
			w.out = append(w.out, strings.ReplaceAll(code, "\n", "\n"+indent)...)
		default:
			w.inlines(n, indent)
		}
	}
}

func (w *textWriter) newline(indent string) { w.out = append(append(w.out, '\n'), indent...) }

func (w *textWriter) inlines(parent ast.Node, indent string) {
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		switch n := child.(type) {
		case *ast.Text:
			value := string(n.Value(w.source))
			if !n.IsRaw() { // it is outside of a code span
				value = unescape(value)
			}
			w.out = append(w.out, value...)
			if n.SoftLineBreak() || n.HardLineBreak() {
				w.newline(indent)
			}
		case *ast.AutoLink:
			w.out = append(w.out, n.Label(w.source)...)
		case *ast.RawHTML:
			switch tag := string(n.Segments.Value(w.source)); {
			case strings.HasPrefix(tag, "<!--"):
			case !formattingTag.MatchString(tag):
				w.out = append(w.out, tag...)
			case strings.HasPrefix(strings.ToLower(tag), "<br"):
				w.newline(indent)
			}
		case *ast.Emphasis:
			star := ""
			if n.Level == 1 && w.isInsideName() {
				star = "*"
			}
			w.out = append(w.out, star...)
			w.inlines(n, indent)
			w.out = append(w.out, star...)
		default:
			w.inlines(n, indent)
		}
	}
}

// isInsideName reports whether the text so far stops within a word or a path,
// where stars are wildcards and not emphasis: "nodes/*/logs/*".
func (w *textWriter) isInsideName() bool {
	if len(w.out) == 0 {
		return false
	}
	last := w.out[len(w.out)-1]
	return IsAlphanumeric(last) || last == '/' || last == '.' || last == '='
}

// Squeeze returns text with one space for each run of white space, and none at its ends.
func Squeeze(text string) string {
	for i := range len(text) {
		mayBeOtherSpace := text[i] < ' ' || text[i] > '~'
		isExtraSpace := text[i] == ' ' && (i == 0 || i == len(text)-1 || text[i+1] == ' ')
		if mayBeOtherSpace || isExtraSpace {
			return strings.Join(strings.Fields(text), " ")
		}
	}
	return text
}

var escaped = lazyregexp.New(`\\[[:punct:]]|&#?\w+;`)

// unescape resolves backslash escapes and entities in one pass, so that neither
// is applied to what the other gives.
func unescape(s string) string {
	if !strings.ContainsAny(s, `\&`) {
		return s
	}
	return escaped.ReplaceAllStringFunc(s, func(m string) string {
		if m[0] == '\\' {
			return m[1:]
		}
		return html.UnescapeString(m)
	})
}
