package web

import (
	"html/template"
	"net/url"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/changelogdb/changelogdb/internal/plumbing/nohtml"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
)

// maxNoteBytes bounds the time that one note can take: goldmark is quadratic on some input, such as "[a](" repeated.
const maxNoteBytes = 16 << 10

// markdown is GitHub's Markdown without its two parsers of HTML.
var markdown = goldmark.New(
	goldmark.WithParser(parser.NewParser(
		nohtml.Blocks(),
		nohtml.Inlines(),
		parser.WithBlockParsers(
			util.Prioritized(parser.NewSetextHeadingParser(), 100),
			util.Prioritized(parser.NewThematicBreakParser(), 200),
		),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
	)),
	goldmark.WithExtensions(
		// The other way to align a cell is a style attribute, which the content policy forbids.
		extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
		extension.Strikethrough,
		extension.Linkify,
		extension.TaskList,
	),
)

// noteHTML renders one note. Its headings go below those of the page.
func noteHTML(note string) (template.HTML, error) {
	source := []byte(render.Safe(note))
	if len(source) > maxNoteBytes {
		return template.HTML("<pre>" + template.HTMLEscapeString(string(source)) + "</pre>"), nil
	}
	document := parseMarkdown(source, isWebAddress)
	for _, heading := range nodesOf[*ast.Heading](document) {
		heading.Level = min(heading.Level+2, 6)
	}
	return renderMarkdown(document, source)
}

// parseMarkdown returns a tree with no image, and whose every link is to an address that is allowed.
func parseMarkdown(source []byte, isAllowed func(address string) bool) ast.Node {
	document := markdown.Parser().Parse(text.NewReader(source))
	for _, image := range nodesOf[*ast.Image](document) {
		link := ast.NewLink()
		link.Destination = image.Destination
		if !image.HasChildren() {
			link.AppendChild(link, ast.NewString([]byte("image")))
		}
		image.Parent().InsertBefore(image.Parent(), image, link)
		for image.HasChildren() {
			link.AppendChild(link, image.FirstChild())
		}
		image.Parent().RemoveChild(image.Parent(), image)
	}
	for _, link := range nodesOf[*ast.Link](document) {
		if !isAllowed(string(link.Destination)) {
			unwrap(link)
		}
	}
	for _, link := range nodesOf[*ast.AutoLink](document) {
		if link.AutoLinkType != ast.AutoLinkURL || !isWebAddress(string(link.URL(source))) {
			link.Parent().ReplaceChild(link.Parent(), link, ast.NewString(link.Label(source)))
		}
	}
	return document
}

func renderMarkdown(document ast.Node, source []byte) (template.HTML, error) {
	var html strings.Builder
	err := markdown.Renderer().Render(&html, source, document)
	return template.HTML(html.String()), err
}

// nodesOf lists the nodes of one type, so that the tree can then be changed without upsetting a walk.
func nodesOf[T ast.Node](root ast.Node) (found []T) {
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // it returns only this function's error
		if match, ok := node.(T); ok && entering {
			found = append(found, match)
		}
		return ast.WalkContinue, nil
	})
	return found
}

// unwrap puts a node's children in its place.
func unwrap(node ast.Node) {
	parent := node.Parent()
	for node.HasChildren() {
		parent.InsertBefore(parent, node, node.FirstChild())
	}
	parent.RemoveChild(parent, node)
}

func isWebAddress(address string) bool {
	u, err := url.Parse(address)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != ""
}
