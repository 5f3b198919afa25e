package inventory

import (
	"errors"
	"io"
	"math"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// JSON has a parser of its own, since YAML's takes neither values one after
// another, as jq prints them, nor the escaped emoji of a dashboard's titles.
type jsonParser struct {
	*jsontext.Decoder
	source text
}

func newJSONParser(t text) jsonParser {
	return jsonParser{jsontext.NewDecoder(strings.NewReader(t.s), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)), t}
}

// parseJSON reads one value.
func parseJSON(t text) (*node, error) { return newJSONParser(t).value(math.MaxInt) }

// splitJSON returns each value of t, if all are valid. In place of a List it returns
// the items, so that only one object of a cluster is held as a tree at a time.
func splitJSON(t text) (documents []text, ok bool) {
	parser := newJSONParser(t)
	for parser.PeekKind() != 0 {
		start := int(parser.InputOffset())
		root, err := parser.value(2)
		if err != nil {
			return nil, false
		}
		if root.scalar("kind") != "List" || isOnePage(root) { // a page is small, and is told only when whole
			documents = append(documents, t.slice(start, int(parser.InputOffset())))
			continue
		}
		for _, item := range root.get("items").items {
			documents = append(documents, item.source)
		}
	}
	_, err := parser.ReadToken()
	return documents, errors.Is(err, io.EOF)
}

// value reads the next value. What lies deeper than depth is left as it is written.
func (p jsonParser) value(depth int) (*node, error) {
	kind := p.PeekKind()
	if depth == 0 || kind != '[' && kind != '{' {
		return p.leaf()
	}
	var children []*node
	_, err := p.ReadToken()
	for err == nil && p.PeekKind() != ']' && p.PeekKind() != '}' {
		var child *node
		child, err = p.value(depth - 1)
		children = append(children, child)
	}
	if err == nil {
		_, err = p.ReadToken()
	}
	if kind == '[' {
		return &node{items: children}, err
	}
	return &node{pairs: inPairs(children)}, err
}

func (p jsonParser) leaf() (*node, error) {
	raw, err := p.ReadValue()
	end := int(p.InputOffset())
	n := &node{source: p.source.slice(end-len(raw), end)}
	switch written := n.source.s; {
	case written == "null":
		n.isNull = true
	case raw.Kind() == '"' && strings.Contains(written, `\`):
		unquoted, _ := jsontext.AppendUnquote(nil, written) // it mends what is not UTF-8, and says so
		n.value = string(unquoted)
	default:
		n.value = strings.Trim(written, `"`)
	}
	return n, err
}
