package inventory

import (
	"errors"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// JSON has a parser of its own, since YAML's takes neither values one after
// another, as jq prints them, nor the escaped emoji of a dashboard's titles.
func newJSONDecoder(s string) *jsontext.Decoder {
	return jsontext.NewDecoder(strings.NewReader(s), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

// splitJSON returns each value of t, if all are valid. In place of a List it returns
// the items, so that only one object of a cluster is held as a tree at a time.
func splitJSON(t text) (documents []text, ok bool) {
	decoder := newJSONDecoder(t.s)
	for decoder.PeekKind() != 0 {
		start := int(decoder.InputOffset())
		items, err := skipToListItems(decoder, t)
		if err != nil {
			return nil, false
		}
		if len(items) == 0 {
			items = []text{t.slice(start, int(decoder.InputOffset()))}
		}
		documents = append(documents, items...)
	}
	_, err := decoder.ReadToken()
	return documents, errors.Is(err, io.EOF)
}

// skipToListItems passes over one value, and returns its items if it is of the kind List.
func skipToListItems(decoder *jsontext.Decoder, t text) (items []text, err error) {
	if decoder.PeekKind() != '{' {
		return nil, decoder.SkipValue()
	}
	isList, isPaged := false, false
	err = within(decoder, func() error {
		key, err := nextValue(decoder, t)
		if err != nil {
			return err
		}
		if key.s == `"items"` && decoder.PeekKind() == '[' {
			return within(decoder, func() error {
				item, err := nextValue(decoder, t)
				items = append(items, item)
				return err
			})
		}
		value, err := nextValue(decoder, t)
		isList = isList || key.s == `"kind"` && value.s == `"List"`
		isPaged = isPaged || key.s == `"metadata"` && strings.Contains(value.s, `"continue"`)
		return err
	})
	if !isList || isPaged { // a page is small, and isOnePage needs it whole
		return nil, err
	}
	return items, err
}

// within reads an object or an array, by calling read until it ends.
func within(decoder *jsontext.Decoder, read func() error) error {
	_, err := decoder.ReadToken()
	for err == nil && decoder.PeekKind() != '}' && decoder.PeekKind() != ']' {
		err = read()
	}
	if err == nil {
		_, err = decoder.ReadToken()
	}
	return err
}

// nextValue returns the next value as it is written.
func nextValue(decoder *jsontext.Decoder, t text) (text, error) {
	raw, err := decoder.ReadValue()
	end := int(decoder.InputOffset())
	return t.slice(end-len(raw), end), err
}

// parseJSON reads one value.
func parseJSON(t text) (*node, error) { return jsonNode(newJSONDecoder(t.s), t) }

func jsonNode(decoder *jsontext.Decoder, t text) (*node, error) {
	n := &node{}
	switch decoder.PeekKind() {
	case '[':
		return n, within(decoder, func() error {
			item, err := jsonNode(decoder, t)
			n.items = append(n.items, item)
			return err
		})
	case '{':
		return n, within(decoder, func() error {
			key, err := jsonNode(decoder, t)
			if err != nil {
				return err
			}
			value, err := jsonNode(decoder, t)
			n.pairs = append(n.pairs, pair{key, value})
			return err
		})
	}
	written, err := nextValue(decoder, t)
	switch {
	case written.s == "null":
		n.isNull = true
	case strings.Contains(written.s, `\`):
		unquoted, _ := jsontext.AppendUnquote(nil, written.s) // it mends what is not UTF-8, and says so
		n.value, n.source = string(unquoted), written
	default:
		n.value, n.source = strings.Trim(written.s, `"`), written
	}
	return n, err
}
