package inventory

import (
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

var (
	keyAtStart      = lazyregexp.New(`^["']?([\w$./-]+)["']?[ \t]*:(?:[ \t]+|$)`)
	blockIndicator  = lazyregexp.New(`^[|>][\d+-]*$`)
	trailingComment = lazyregexp.New(`(?:^|[ \t])#.*`)
)

// maxOutlineDepth is how far an outline nests; deeper lines join the deepest level.
const maxOutlineDepth = 200

// An outliner reads a document that no parser takes, line by line, by its
// indentation alone. That is enough to know whose flag a line is, which a plain search is not.
type outliner struct {
	text
	at     int
	levels []level // the open nodes, outermost first
}

type level struct {
	indent int
	isKey  bool // a list may stand at the indentation of its key
	node   *node
}

func outline(t text) *node {
	root := &node{}
	o := outliner{text: t, levels: []level{{indent: -1, node: root}}}
	for o.at < len(o.s) {
		line := o.slice(o.at, nextLine(o.s, o.at))
		o.at += len(line.s)
		if content := line.trimSpace(); content.s != "" && content.s[0] != '#' {
			o.line(content, indentOf(line.s))
		}
	}
	return root
}

func (o *outliner) line(line text, indent int) {
	// JSON's opening brace is to an item what YAML's dash is.
	for line.s == "-" || line.s == "{" || strings.HasPrefix(line.s, "- ") {
		item := &node{}
		parent := o.parent(indent, true)
		parent.items = append(parent.items, item)
		o.open(level{indent: indent, node: item})
		rest := line.from(1).trimSpace()
		if !keyAtStart.MatchString(rest.s) {
			o.fill(item, rest, indent)
			return
		}
		line, indent = rest, indent+len(line.s)-len(rest.s)
	}

	value := &node{}
	parent := o.parent(indent, false)
	if at := keyAtStart.FindStringSubmatchIndex(line.s); at != nil {
		parent.pairs = append(parent.pairs, pair{scalarAt(line.slice(at[2], at[3])), value})
		o.open(level{indent: indent, isKey: true, node: value})
		o.fill(value, line.from(at[1]), indent)
	} else if strings.Trim(line.s, "{}[],") != "" {
		parent.items = append(parent.items, value)
		o.fill(value, line, indent)
	}
}

func (o *outliner) open(l level) {
	if len(o.levels) < maxOutlineDepth {
		o.levels = append(o.levels, l)
	}
}

// parent closes the levels that a line at indent is not within, and returns the one that it is.
func (o *outliner) parent(indent int, isItem bool) *node {
	for {
		top := o.levels[len(o.levels)-1]
		if top.indent < indent || top.indent == indent && top.isKey && isItem {
			return top.node
		}
		o.levels = o.levels[:len(o.levels)-1]
	}
}

// fill gives n the value that a line ends with.
func (o *outliner) fill(n *node, value text, indent int) {
	if at := trailingComment.FindStringIndex(value.s); at != nil {
		value = value.slice(0, at[0])
	}
	value = value.slice(0, len(strings.TrimRight(value.s, ", \t")))
	switch {
	case value.s == "" || value.s == "{" || value.s == "[" || value.s[0] == '&' && !strings.Contains(value.s, " "):
	case blockIndicator.MatchString(value.s):
		block := o.slice(o.at, endOfBlock(o.s, o.at, indent))
		n.value, n.source = block.s, block
		o.at += len(block.s)
	case strings.IndexByte(`"'[{`, value.s[0]) < 0:
		n.value, n.source = value.s, value
	default:
		*n = *parseFlow(value)
	}
}

// parseFlow parses a quoted or bracketed value, even if its closing bracket is what the document lacks.
func parseFlow(value text) *node {
	for _, closer := range []string{"", "]", "}"} {
		if parsed, err := parseYAML(join(value, value.replacedBy(closer))); err == nil {
			return parsed
		}
	}
	return &node{value: strings.Trim(value.s, `"'[]{}`), source: value}
}
