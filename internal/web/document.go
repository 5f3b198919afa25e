package web

import (
	"html/template"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/changelogdb/changelogdb/internal/plan"
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// A document is a plan as a part of a page. It is made of the same parts as the Markdown, so that the two cannot differ.
type document struct {
	Parts    []part
	Contents []item
}

type part struct {
	plan.Part
	HTML template.HTML
}

// planDocument links each place in lines, which holds the IDs of the pasted lines by their FILE:LINE.
func planDocument(l links, p *plan.Plan, lines map[string]string) (*document, error) {
	pages := pagesOfNames(l, p)
	for place, id := range lines {
		pages[place] = "#" + id
	}
	otherNotes := func(from, to string) string {
		return "[the list of all changes](" + l.Question("upgrade", "from", from, "to", to) + ")"
	}
	d := new(document)
	for _, each := range p.Parts(otherNotes) {
		source := []byte(each.Markdown)
		tree := parseMarkdown(source, isOurs)
		openFolds(tree, source)
		linkChanges(l, p, tree)
		linkNamesAndReleases(l, pages, tree, source)
		html, err := renderMarkdown(tree, source)
		if err != nil {
			return nil, err
		}
		d.Parts = append(d.Parts, part{each, keepDatesWhole(html)})
		switch {
		case each.Level == 2:
			d.Contents = append(d.Contents, item{Text: each.Heading, Href: "#" + each.ID})
		case each.Level == 3 && len(p.Steps) <= 3:
			d.Contents = append(d.Contents, item{Text: each.Heading, Href: "#" + each.ID, Class: "within"})
		}
	}
	return d, nil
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

// linkNamesAndReleases links the code that has a page, and the bold words that are a release.
func linkNamesAndReleases(l links, pages map[string]string, tree ast.Node, source []byte) {
	for _, code := range nodesOf[*ast.CodeSpan](tree) {
		wrapInLink(code, pages[textOf(code, source)])
	}
	for _, bold := range nodesOf[*ast.Emphasis](tree) {
		wrapInLink(bold, l.version(textOf(bold, source)))
	}
}

func pagesOfNames(l links, p *plan.Plan) map[string]string {
	pages := map[string]string{}
	for _, e := range p.Events() {
		pages[e.Name] = l.named(e.Type, e.Name)
	}
	return pages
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
