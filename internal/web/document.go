package web

import (
	"html/template"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/changelogdb/changelogdb/internal/plan"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// A document is a plan on a page. It is made of the same parts as the Markdown, so that the two cannot differ.
type document struct {
	links
	Parts []plan.Part
	Steps int

	changes map[string]string // the page of each PR, by its address
	pages   map[string]string // of each name, and the pasted line of each FILE:LINE
}

// newDocument takes the IDs of the pasted lines by their FILE:LINE.
func newDocument(l links, p *plan.Plan, lines map[string]string) *document {
	d := &document{links: l, Steps: len(p.Steps), changes: map[string]string{}, pages: map[string]string{}}
	d.Parts = p.Parts(func(from, to string) string {
		return "[the list of all changes](" + l.Question("upgrade", "from", from, "to", to) + ")"
	})
	for pr, address := range p.PRURLs {
		d.changes[address] = l.change(strconv.Itoa(pr))
	}
	for _, e := range p.Events() {
		d.pages[e.Name] = l.named(e.Type, e.Name)
	}
	for place, id := range lines {
		d.pages[place] = "#" + id
	}
	return d
}

// HTML renders a part, with links to our own pages: for a PR, for code that has one, and for a release in bold.
func (d *document) HTML(part plan.Part) (template.HTML, error) {
	source := []byte(part.Markdown)
	tree := parseMarkdown(source, isOurs)
	openFolds(tree, source)
	for _, link := range nodesOf[*ast.Link](tree) {
		if href, isPR := d.changes[string(link.Destination)]; isPR {
			link.Destination = []byte(href)
		}
	}
	for _, code := range nodesOf[*ast.CodeSpan](tree) {
		wrapInLink(code, d.pages[textOf(code, source)])
	}
	for _, bold := range nodesOf[*ast.Emphasis](tree) {
		wrapInLink(bold, d.Version(textOf(bold, source)))
	}
	html, err := renderMarkdown(tree, source)
	return keepDatesWhole(html), err
}

// isOurs also allows the links that a plan makes itself. Those of its notes all lead to the web.
func isOurs(address string) bool {
	return isWebAddress(address) || strings.HasPrefix(address, "#") || strings.HasPrefix(address, "/q/")
}

// openFolds turns the two lines of HTML that a plan may have into tags. Any other stays text.
func openFolds(tree ast.Node, source []byte) {
	for _, paragraph := range nodesOf[*ast.Paragraph](tree) {
		if line := string(paragraph.Lines().Value(source)); line == plan.FoldStart || line == plan.FoldEnd {
			tags := ast.NewString([]byte(line))
			tags.SetCode(true) // which is written as it is
			paragraph.Parent().ReplaceChild(paragraph.Parent(), paragraph, tags)
		}
	}
}

var tagOrDate = lazyregexp.New(`<[^>]*>|\b\d{4}-\d\d-\d\d\b`)

// keepDatesWhole stops a browser from breaking a line at a date's hyphen.
func keepDatesWhole(html template.HTML) template.HTML {
	return template.HTML(tagOrDate.ReplaceAllStringFunc(string(html), func(match string) string {
		if strings.HasPrefix(match, "<") {
			return match
		}
		return `<span class="whole">` + match + `</span>`
	}))
}

// wrapInLink does nothing without an address, or within a link.
func wrapInLink(node ast.Node, href string) {
	if href == "" {
		return
	}
	for outer := node.Parent(); outer != nil; outer = outer.Parent() {
		if outer.Kind() == ast.KindLink {
			return
		}
	}
	link := ast.NewLink()
	link.Destination = []byte(href)
	node.Parent().InsertBefore(node.Parent(), node, link)
	link.AppendChild(link, node)
}

func textOf(node ast.Node, source []byte) string {
	var words strings.Builder
	for _, piece := range nodesOf[*ast.Text](node) {
		words.Write(piece.Value(source))
	}
	return words.String()
}
