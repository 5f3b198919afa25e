package loadconfig

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxBytes is the size limit of the file.
const maxBytes = 1 << 20

// An Error is a fault at a line of the file.
type Error struct {
	Line    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

func errorAt(node *yaml.Node, format string, args ...any) error {
	return &Error{node.Line, fmt.Sprintf(format, args...)}
}

// onlyDocument returns the content of a file. shape says what that should be.
func onlyDocument(file io.Reader, shape string) (*yaml.Node, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(text) > maxBytes {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", maxBytes>>20)
	}
	var root *yaml.Node
	for documents := yaml.NewDecoder(strings.NewReader(string(text))); ; {
		var document yaml.Node
		switch err := documents.Decode(&document); {
		case errors.Is(err, io.EOF) && root == nil:
			return nil, errors.New("it is empty; " + shape)
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, notYAML(string(text), err)
		case document.Content[0].Tag == "!!null": // a stray ---
		case root != nil:
			return nil, errorAt(&document, "a second document starts here; put all in the first")
		default:
			root = document.Content[0]
		}
	}
}

// notYAML names the causes that the library's message leaves to be guessed.
func notYAML(text string, err error) error {
	number := 0
	for line := range strings.Lines(text) {
		number++
		indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
		switch {
		case strings.ToValidUTF8(line, "") != line || strings.Contains(line, "\x00"):
			return &Error{number, "this is not UTF-8 text; save the file as UTF-8"}
		case strings.Contains(indent, "\t"):
			return &Error{number, "YAML is indented with plain spaces, and this line has a tab"}
		case strings.Contains(line, "\u00a0"):
			return &Error{number, "this line has a no-break space, which is no space to YAML; type it again"}
		case strings.HasPrefix(line, "```"):
			return &Error{number, "this is Markdown's code fence; take it out"}
		}
	}
	return fmt.Errorf("invalid YAML: %s", strings.TrimPrefix(err.Error(), "yaml: "))
}

// scalar returns a value as it is written, so that the release 1.30 does not become the number 1.3.
func scalar(name string, key Key, node *yaml.Node) (string, error) {
	isEmpty := len(node.Content) == 0 && (node.Tag == "!!null" || strings.TrimSpace(node.Value) == "")
	switch {
	case isEmpty:
		return "", errorAt(node, "%s is empty", name)
	case node.Kind == yaml.MappingNode && key.IsList:
		return "", errorAt(node, "%s takes a value or a list of values; github:OWNER/NAME has no space after its colon", name)
	case node.Kind != yaml.ScalarNode:
		return "", errorAt(node, "%s takes one value", name)
	case key.IsBool:
		var on bool
		if node.Decode(&on) != nil && node.Value != "true" && node.Value != "false" {
			return "", errorAt(node, "%s is true or false", name)
		}
		return fmt.Sprint(on || node.Value == "true"), nil
	}
	return strings.TrimSpace(node.Value), nil
}

type pair struct{ key, value *yaml.Node }

// pairsOf returns the keys and values of a mapping, and then those that "<<: *defaults" adds to them.
// Each key must stand once, and be among keys unless that is nil.
func pairsOf(mapping *yaml.Node, keys map[string]Key) (pairs []pair, err error) {
	taken, visited := map[string]bool{}, map[*yaml.Node]bool{}
	for pending := []*yaml.Node{mapping}; len(pending) > 0; {
		next := resolved(pending[0])
		if pending = pending[1:]; visited[next] {
			continue
		}
		visited[next] = true
		own, merged, err := ownPairs(next, keys)
		if err != nil {
			return nil, err
		}
		for _, p := range own {
			if !taken[p.key.Value] {
				taken[p.key.Value] = true
				pairs = append(pairs, p)
			}
		}
		pending = slices.Concat(merged, pending)
	}
	return pairs, nil
}

// ownPairs returns what a mapping itself sets, and the mappings that it merges in.
func ownPairs(mapping *yaml.Node, keys map[string]Key) (pairs []pair, merged []*yaml.Node, err error) {
	if mapping.Kind != yaml.MappingNode {
		return nil, nil, errorAt(mapping, "<< takes settings that are marked as &defaults is, or a list of them")
	}
	lineOf := map[string]int{}
	for nodes := range slices.Chunk(mapping.Content, 2) {
		key, value := nodes[0], resolved(nodes[1])
		_, known := keys[key.Value]
		known = known || keys == nil
		first, repeated := lineOf[key.Value]
		switch {
		case key.Tag == "!!merge" && value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		case key.Tag == "!!merge":
			merged = append(merged, value)
		case !known && nodes[1].Anchor != "" && value.Kind == yaml.MappingNode: // "defaults: &defaults" is only there to be merged
		case !known:
			return nil, nil, errorAt(key, "unknown key %.60q; %s", key.Value, suggestion(key.Value, keys))
		case repeated:
			return nil, nil, errorAt(key, `%s is given on line %d already; several values go in a list, and each item starts with "- "`, key.Value, first)
		default:
			lineOf[key.Value] = key.Line
			pairs = append(pairs, pair{key, value})
		}
	}
	return pairs, merged, nil
}

func suggestion(typed string, keys map[string]Key) string {
	const mostSlips = 2
	names := slices.Sorted(maps.Keys(keys))
	slips := func(name string) int { return levenshtein.ComputeDistance(strings.ToLower(typed), name) }
	if nearest := slices.MinFunc(names, func(a, b string) int { return slips(a) - slips(b) }); slips(nearest) <= mostSlips {
		return "did you mean " + nearest + "?"
	}
	return "the keys here are " + strings.Join(names, ", ")
}

// resolved returns the node that *name stands for.
func resolved(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// fields are the values of a mapping, by their keys.
type fields map[string]*yaml.Node

// fieldsOf reads a mapping that may have these keys. shape says what it should look like.
func fieldsOf(mapping *yaml.Node, shape string, names ...string) (fields, error) {
	if mapping.Kind != yaml.MappingNode {
		return nil, errorAt(mapping, "this has no keys; %s", shape)
	}
	keys := map[string]Key{}
	for _, name := range names {
		keys[name] = Key{}
	}
	pairs, err := pairsOf(mapping, keys)
	given := fields{}
	for _, p := range pairs {
		given[p.key.Value] = p.value
	}
	return given, err
}

// read sets each text whose key is given.
func (f fields) read(texts map[string]*string) (err error) {
	for _, key := range slices.Sorted(maps.Keys(texts)) {
		if f[key] != nil {
			if *texts[key], err = plainText(key, f[key]); err != nil {
				return err
			}
		}
	}
	return nil
}

// itemsOf returns the items of a list, a single value as a list of one, and no value as none.
func itemsOf(node *yaml.Node) (items []*yaml.Node) {
	if node == nil || node.Tag == "!!null" {
		return nil
	}
	if node.Kind != yaml.SequenceNode {
		return []*yaml.Node{node}
	}
	for _, item := range node.Content {
		items = append(items, resolved(item))
	}
	return items
}
