package inventory

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
)

// maxAliased bounds what aliases add to one document, in bytes, since aliases of aliases multiply.
const maxAliased = 8 << 20

// schemaKey opens the schema of a CRD. That uses no name, and is most of the bytes of many a repository.
const schemaKey = "openAPIV3Schema"

// parseWithoutSchemas is parseYAML, but spares the parser each schema if the rest is valid without it.
func parseWithoutSchemas(t text) (*node, error) {
	var kept []text
	rest := t
	for {
		at := strings.Index(rest.s, schemaKey+":\n")
		if at < 0 {
			break
		}
		indent, start := at-startOfLine(rest.s, at), nextLine(rest.s, at)
		kept, rest = append(kept, rest.slice(0, start)), rest.from(endOfBlock(rest.s, start, indent))
	}
	root, err := parseYAML(join(append(kept, rest)...))
	if err != nil && len(kept) > 0 {
		return parseYAML(t)
	}
	return root, err
}

// parseYAML reads one document. Its error is in our words, because the parser's can quote the file.
func parseYAML(t text) (*node, error) {
	c := converter{source: t, anchors: map[*yaml.Node]anchor{}}
	for at := 0; at < len(t.s); at = nextLine(t.s, at) {
		c.lineStarts = append(c.lineStarts, at)
	}
	decoder := yaml.NewDecoder(strings.NewReader(t.s))
	var document yaml.Node
	if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
		return absent, nil
	} else if err != nil {
		return absent, c.invalid(err)
	}
	// The parser stops without complaint where a line is indented less than the first.
	if err := decoder.Decode(new(yaml.Node)); !errors.Is(err, io.EOF) {
		return absent, c.invalid(err)
	}
	root := c.convert(document.Content[0])
	if c.aliased > maxAliased {
		return absent, fmt.Errorf("its aliases stand for more than %d MiB", maxAliased>>20)
	}
	return root, nil
}

type converter struct {
	source     text
	lineStarts []int
	anchors    map[*yaml.Node]anchor
	size       int // of all that is converted so far, with aliases written out
	aliased    int // the part of that size which aliases stand for
}

type anchor struct {
	node *node
	size int
}

func (c *converter) invalid(parserError error) error {
	line := 1
	_, _ = fmt.Sscanf(fmt.Sprint(parserError), "yaml: line %d:", &line) // some messages have none
	return fmt.Errorf("not valid YAML or JSON near line %d", c.source.slice(0, c.offset(line, 2)).line())
}

// offset returns a place at or before a column, which counts characters.
func (c *converter) offset(line, column int) int {
	if line > len(c.lineStarts) {
		return len(c.source.s)
	}
	return min(c.lineStarts[max(line-1, 0)]+column-1, len(c.source.s))
}

func (c *converter) convert(from *yaml.Node) *node {
	if from.Kind == yaml.AliasNode {
		target, isComplete := c.anchors[from.Alias] // it is not, for an alias within its own anchor
		if !isComplete || c.aliased > maxAliased {
			return &node{}
		}
		c.size += target.size
		c.aliased += target.size
		return target.node
	}
	n, sizeBefore := &node{}, c.size
	c.size += 1 + len(from.Value)
	for _, child := range from.Content {
		n.items = append(n.items, c.convert(child))
	}
	switch from.Kind {
	case yaml.MappingNode:
		n = withMerges(&node{pairs: inPairs(n.items)})
	case yaml.ScalarNode:
		start := c.offset(from.Line, from.Column)
		if from.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
			start = endOfLine(c.source.s, start)
		}
		n.value, n.source = from.Value, c.source.from(start)
		n.isNull = from.Tag == "!!null" && from.Value != "" // a label may well have no value
	}
	if from.Anchor != "" {
		c.anchors[from] = anchor{n, c.size - sizeBefore}
	}
	return n
}

// withMerges gives a mapping, in place of "<<", the pairs of its bases that it does not override.
func withMerges(n *node) *node {
	if !n.has("<<") {
		return n
	}
	merged := n.without("<<")
	for _, bases := range n.all("<<") {
		for _, base := range bases.each() {
			merged.pairs = append(merged.pairs, base.pairs...)
		}
	}
	return &node{pairs: lists.DistinctBy(merged.pairs, func(p pair) string { return p.key.value })}
}
