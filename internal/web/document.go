package web

import (
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"

	"github.com/changelogdb/changelogdb/internal/plan"
)

// A document is a plan's Markdown as a part of a page, so that the two cannot differ.
type document struct {
	HTML     template.HTML
	Contents []item
}

func planDocument(l links, p *plan.Plan) (d *document, err error) {
	source := []byte(p.Markdown())
	tree := parseMarkdown(source)
	d = new(document)
	for _, heading := range nodesOf[*ast.Heading](tree) {
		switch heading.Level {
		case 1: // the page has the title
			heading.Parent().RemoveChild(heading.Parent(), heading)
		case 2:
			id := "part-" + strconv.Itoa(len(d.Contents)+1)
			heading.SetAttributeString("id", []byte(id))
			d.Contents = append(d.Contents, item{Text: textOf(heading, source), Href: "#" + id})
		}
	}
	for _, table := range nodesOf[*tables.Table](tree) {
		labelCells(table, source)
	}
	linkChanges(l, p, tree)
	linkNamesAndReleases(l, p, tree, source)
	d.HTML, err = renderMarkdown(tree, source)
	return d, err
}

// labelCells makes a table like those of the questions, whose rows become cards on a phone.
func labelCells(table *tables.Table, source []byte) {
	table.SetAttributeString("class", []byte("rows wide"))
	headings := nodesOf[*tables.TableCell](table.FirstChild())
	for _, row := range nodesOf[*tables.TableRow](table) {
		for i, cell := range nodesOf[*tables.TableCell](row) { // the parser gives each row as many as the header
			cell.SetAttributeString("data-label", []byte(textOf(headings[i], source)))
		}
	}
}

// linkChanges turns the links to PRs into links to their changes, which lead on to the PRs.
func linkChanges(l links, p *plan.Plan, tree ast.Node) {
	changes := map[string]string{}
	for pr, address := range p.PRURLs {
		changes[address] = l.change(strconv.Itoa(pr))
	}
	for _, link := range nodesOf[*ast.Link](tree) {
		if href, ok := changes[string(link.Destination)]; ok {
			link.Destination = []byte(href)
		}
	}
}

// linkNamesAndReleases links the code that is a name with an event, and the bold words or cells that are a release.
func linkNamesAndReleases(l links, p *plan.Plan, tree ast.Node, source []byte) {
	pages := map[string]string{}
	for _, e := range eventsOf(p) {
		pages[e.Name] = l.named(e.Type, e.Name)
	}
	for _, code := range nodesOf[*ast.CodeSpan](tree) {
		wrapInLink(code, pages[textOf(code, source)])
	}
	for _, bold := range nodesOf[*ast.Emphasis](tree) {
		wrapInLink(bold, l.version(textOf(bold, source)))
	}
	for _, cell := range nodesOf[*tables.TableCell](tree) {
		if words, isPlain := cell.FirstChild().(*ast.Text); isPlain && cell.ChildCount() == 1 {
			wrapInLink(words, l.version(textOf(words, source)))
		}
	}
}

func eventsOf(p *plan.Plan) (events []plan.Event) {
	findings := slices.Clone(p.BeforeYouStart)
	for _, step := range p.Steps {
		findings = append(findings, step.Findings...)
		events = slices.Concat(events, step.Removals.Names, step.Defaults.Names)
	}
	for _, f := range findings {
		events = append(events, f.Event)
	}
	return events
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
