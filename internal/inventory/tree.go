package inventory

import (
	"slices"
	"strings"
)

// A node is a mapping, a list or a scalar of a document, in whatever language that is written.
type node struct {
	pairs []pair
	items []*node

	value  string
	source text // where a scalar is written, and perhaps on to the end of the document
	isNull bool
	path   text // of the file that Terraform puts in its place
}

type pair struct{ key, value *node }

// absent is the value of each key that a mapping lacks. It is empty in every way.
var absent = &node{}

func scalarAt(t text) *node { return &node{value: t.s, source: t} }

// inPairs takes keys and values in turn.
func inPairs(nodes []*node) (pairs []pair) {
	for i := 1; i < len(nodes); i += 2 {
		pairs = append(pairs, pair{nodes[i-1], nodes[i]})
	}
	return pairs
}

// text returns a scalar with its lines. It is empty for any other node.
func (n *node) text() text { return n.source.decoded(n.value) }

// get returns the value of a key, of the next key within that, and so on.
func (n *node) get(keys ...string) *node {
	if len(keys) == 0 {
		return n
	}
	for _, p := range n.pairs {
		if p.key.value == keys[0] {
			return p.value.get(keys[1:]...)
		}
	}
	return absent
}

func (n *node) has(keys ...string) bool { return n.get(keys...) != absent }

func (n *node) scalar(keys ...string) string { return n.get(keys...).value }

// all returns each value of some keys. A template has a key once in each of its branches.
func (n *node) all(keys ...string) (values []*node) {
	for _, key := range keys {
		for _, p := range n.pairs {
			if p.key.value == key {
				values = append(values, p.value)
			}
		}
	}
	return values
}

// each returns a node and its items, for a place that takes one value or a list of them.
func (n *node) each() []*node { return append([]*node{n}, n.items...) }

// without returns a copy of a mapping that lacks some keys.
func (n *node) without(keys ...string) *node {
	return &node{pairs: slices.DeleteFunc(slices.Clone(n.pairs), func(p pair) bool { return slices.Contains(keys, p.key.value) })}
}

// isComputed reports whether a template or Terraform has yet to fill in some of a scalar.
func (n *node) isComputed() bool {
	return strings.Contains(n.value, placeholder) || slices.ContainsFunc(n.items, (*node).isComputed)
}
