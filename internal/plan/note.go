package plan

import (
	"bytes"
	"fmt"
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/plumbing/nohtml"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
)

// A note's Markdown is upstream's, and an open fence or a heading in it would
// reshape the rest of the plan. So it is parsed, and written again from what is
// harmless: paragraphs, lists, code, emphasis and links to the web. All else is text.

// maxParsed is the longest note that is parsed. The parser is quadratic on some input.
const maxParsed = 16 << 10

// noteParser knows no HTML, since "<pod-name>" in a note is text, and no underlined headings.
var noteParser = parser.NewParser(
	nohtml.Blocks(),
	nohtml.Inlines(),
	parser.WithInlineParsers(util.Prioritized(extension.NewLinkifyParser(), 999)),
)

// comment is one that starts a line, as those of a pull request's template do. It may span paragraphs.
var comment = lazyregexp.New(`(?ms)^ *<!--.*?-->`)

// attribution is the "([#1](URL), [@a](URL)) [SIG Node]" that ends a note. A plan needs only its PRs.
var attribution = lazyregexp.New(`\s*\((?:(?:\[[#@][\w\[\]-]+\]\([^()\s]*\)|[#@][\w-]+)[,\s]*)+\)\s*(?:\[SIG [^\]]*\])?\s*$`)

func (n Note) blocks(leastShown int) []block {
	source, write := n.Text, textBlocks
	if n.Markdown != "" {
		source, write = comment.ReplaceAllString(attribution.ReplaceAllString(n.Markdown, ""), ""), safeBlocks
	}
	return briefly(source, leastShown, write)
}

func textBlocks(text string) []block { return []block{paragraph(strings.TrimSpace(escape(text)))} }

func safeBlocks(markdown string) []block {
	if len(markdown) > maxParsed {
		return []block{{markdown: codeBlock(markdown)}}
	}
	w := noteWriter{source: []byte(render.Safe(markdown))}
	return w.blocks(noteParser.Parse(text.NewReader(w.source)))
}

type noteWriter struct{ source []byte }

func (w noteWriter) blocks(parent ast.Node) []block {
	var blocks []block
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		switch n := n.(type) {
		case *ast.List:
			if list := w.list(n); list != "" {
				blocks = append(blocks, block{markdown: list})
			}
		case *ast.Blockquote:
			blocks = append(blocks, w.blocks(n)...)
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			blocks = append(blocks, block{markdown: codeBlock(string(n.Lines().Value(w.source)))})
		default:
			written := string(n.Lines().Value(w.source))
			if strings.HasPrefix(written, "|") { // a table reads best as it was typed
				blocks = append(blocks, block{markdown: codeBlock(written)})
			} else if line := strings.TrimSpace(w.inlines(n)); line != "" {
				blocks = append(blocks, paragraph(line))
			}
		}
	}
	return blocks
}

func (w noteWriter) list(list *ast.List) string {
	var items []string
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		marker := "- "
		if list.IsOrdered() {
			marker = fmt.Sprintf("%d. ", len(items)+1)
		}
		if blocks := w.blocks(item); len(blocks) > 0 {
			items = append(items, listItem(marker, blocks))
		}
	}
	return strings.Join(items, "\n")
}

// inlines returns one line, so nothing in it can start a block.
func (w noteWriter) inlines(parent ast.Node) string {
	var out bytes.Buffer
	var pending strings.Builder // the parser cuts text into pieces, which are escaped as one
	add := func(markdown string) {
		out.WriteString(escape(unescape(pending.String())))
		pending.Reset()
		if strings.HasPrefix(markdown, "[") && bytes.HasSuffix(out.Bytes(), []byte("!")) {
			out.WriteByte(' ') // or the link would be an image
		}
		out.WriteString(markdown)
	}
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		switch n := child.(type) {
		case *ast.Text:
			pending.Write(n.Value(w.source))
			if n.SoftLineBreak() || n.HardLineBreak() {
				pending.WriteByte(' ')
			}
		case *ast.CodeSpan:
			var span strings.Builder
			for piece := n.FirstChild(); piece != nil; piece = piece.NextSibling() {
				span.Write(piece.(*ast.Text).Value(w.source))
			}
			if _, followsCode := n.PreviousSibling().(*ast.CodeSpan); followsCode {
				pending.WriteByte(' ')
			}
			add(code(span.String()))
		case *ast.AutoLink:
			add(link(escape(string(n.Label(w.source))), string(n.URL(w.source))))
		case *ast.Link:
			add(link(w.label(n), unescape(string(n.Destination))))
		case *ast.Image: // showing it would tell its host who reads the plan
			add(link(w.label(n), unescape(string(n.Destination))))
		case *ast.Emphasis:
			stars := strings.Repeat("*", n.Level)
			if before := pending.String(); before != "" && !strings.ContainsAny(before[len(before)-1:], " (") {
				stars = escape(stars) // within a word they are wildcards: nodes/*/logs/*
			}
			if inner := strings.TrimSpace(w.inlines(n)); inner != "" {
				add(stars + inner + stars)
			}
		}
	}
	add("")
	return out.String()
}

// label returns a link's text, which may hold no other link.
func (w noteWriter) label(parent ast.Node) string {
	var plain strings.Builder
	_ = ast.Walk(parent, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if t, ok := n.(*ast.Text); ok && entering {
			plain.Write(t.Value(w.source))
			if t.SoftLineBreak() {
				plain.WriteByte(' ')
			}
		} else if l, ok := n.(*ast.AutoLink); ok && entering {
			plain.Write(l.Label(w.source))
		}
		return ast.WalkContinue, nil
	})
	return escape(unescape(plain.String()))
}

var escaped = lazyregexp.New(`\\[[:punct:]]|&#?\w+;|(?i:<br ?/?>)|<!--.*?-->`)

// unescape resolves escapes and entities in one pass, and drops the HTML that is no text.
func unescape(s string) string {
	return escaped.ReplaceAllStringFunc(s, func(m string) string {
		switch m[0] {
		case '\\':
			return m[1:]
		case '<':
			return " "
		}
		return html.UnescapeString(m)
	})
}
