package inventory

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A node is a mapping, a list or a scalar of a YAML or JSON document.
type node struct {
	pairs []pair
	items []*node

	value  string
	source text // where a scalar is written, and perhaps on to the end of the document
	isNull bool
}

type pair struct{ key, value *node }

// text returns a scalar with its lines. It is empty for any other node, and for nil.
func (n *node) text() text {
	if n == nil || n.value == "" {
		return text{}
	}
	return n.source.decoded(n.value)
}

// get returns the value of a key, or nil.
func (n *node) get(key string) *node {
	if n != nil {
		for _, p := range n.pairs {
			if p.key.value == key {
				return p.value
			}
		}
	}
	return nil
}

// list returns the items of a list. It is empty for any other node, and for nil.
func (n *node) list() []*node {
	if n == nil {
		return nil
	}
	return n.items
}

// mapping returns the pairs of a mapping. It is empty for any other node, and for nil.
func (n *node) mapping() []pair {
	if n == nil {
		return nil
	}
	return n.pairs
}

// scalar returns the value of a key as a string.
func (n *node) scalar(key string) string {
	if value := n.get(key); value != nil {
		return value.value
	}
	return ""
}

// maxAliased bounds what aliases add to one document, in bytes, since aliases of aliases multiply.
const maxAliased = 8 << 20

// parseYAML reads one document. Its error is in our words, because the parser's can quote the file.
func parseYAML(t text) (*node, error) {
	c := converter{source: t, lineStarts: []int{0}, anchors: map[*yaml.Node]anchor{}}
	for line := range strings.Lines(t.s) {
		c.lineStarts = append(c.lineStarts, c.lineStarts[len(c.lineStarts)-1]+len(line))
	}
	decoder := yaml.NewDecoder(strings.NewReader(t.s))
	var document yaml.Node
	err := decoder.Decode(&document)
	if errors.Is(err, io.EOF) {
		return &node{}, nil
	}
	if err != nil {
		return nil, c.invalid(err)
	}
	// The parser stops without complaint where a line is indented less than the first.
	if err := decoder.Decode(new(yaml.Node)); !errors.Is(err, io.EOF) {
		return nil, c.invalid(err)
	}
	root := c.convert(document.Content[0])
	if c.aliased > maxAliased {
		return nil, fmt.Errorf("its aliases stand for more than %d MiB", maxAliased>>20)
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
	end := min(c.offset(line, 1)+1, len(c.source.s))
	return fmt.Errorf("not valid YAML or JSON near line %d", c.source.slice(0, end).line())
}

// offset returns a place at or before a column, which counts characters.
func (c *converter) offset(line, column int) int {
	line = min(max(line, 1), len(c.lineStarts))
	return min(c.lineStarts[line-1]+column-1, len(c.source.s))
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
	switch from.Kind {
	case yaml.ScalarNode:
		start := c.offset(from.Line, from.Column)
		if from.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
			start = endOfLine(c.source.s, start)
		}
		n.value, n.source = from.Value, c.source.from(start)
		n.isNull = from.Tag == "!!null" && from.Value != "" // a label may well have no value
	case yaml.SequenceNode:
		for _, item := range from.Content {
			n.items = append(n.items, c.convert(item))
		}
	case yaml.MappingNode:
		var bases []*node
		for i := 0; i+1 < len(from.Content); i += 2 {
			key, value := c.convert(from.Content[i]), c.convert(from.Content[i+1])
			if key.value == "<<" {
				bases = append(append(bases, value), value.items...)
			} else {
				n.pairs = append(n.pairs, pair{key, value})
			}
		}
		n.merge(bases)
	}
	if from.Anchor != "" {
		c.anchors[from] = anchor{n, c.size - sizeBefore}
	}
	return n
}

// merge gives n the pairs of its bases that it does not override.
func (n *node) merge(bases []*node) {
	if len(bases) == 0 {
		return
	}
	has := map[string]bool{}
	for _, p := range n.pairs {
		has[p.key.value] = true
	}
	for _, base := range bases {
		for _, p := range base.pairs {
			if !has[p.key.value] {
				has[p.key.value] = true
				n.pairs = append(n.pairs, p)
			}
		}
	}
}
