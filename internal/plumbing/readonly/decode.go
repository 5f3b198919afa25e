package readonly

import (
	"encoding/json"
	"strings"

	"github.com/jackc/pgx/v5/pgtype"
)

// decode turns Postgres's text form of a value into a value of render.Rows.
// Numbers keep their digits, and a type with no counterpart in JSON stays text.
func decode(types *pgtype.Map, oid uint32, text []byte) any {
	if text == nil {
		return nil
	}
	switch oid {
	case pgtype.BoolOID:
		return text[0] == 't'
	case pgtype.Int2OID, pgtype.Int4OID, pgtype.Int8OID, pgtype.OIDOID, pgtype.NumericOID, pgtype.Float4OID, pgtype.Float8OID:
		if json.Valid(text) { // NaN and Infinity are not
			return json.Number(text)
		}
	case pgtype.JSONOID, pgtype.JSONBOID:
		return json.RawMessage(string(text))
	case pgtype.TimestamptzOID:
		if utc, ok := strings.CutSuffix(string(text), "+00"); ok {
			return strings.Replace(utc, " ", "T", 1) + "Z"
		}
	}
	if t, ok := types.TypeForOID(oid); ok {
		var array pgtype.Array[[]byte]
		if codec, ok := t.Codec.(*pgtype.ArrayCodec); ok && types.Scan(pgtype.TextArrayOID, pgtype.TextFormatCode, text, &array) == nil {
			elements := make([]any, len(array.Elements))
			for i, element := range array.Elements {
				elements[i] = decode(types, codec.ElementType.OID, element)
			}
			return nest(elements, array.Dims)
		}
	}
	return string(text)
}

// nest gives the elements of an array their dimensions.
func nest(elements []any, dimensions []pgtype.ArrayDimension) []any {
	if len(dimensions) < 2 {
		return elements
	}
	outer := make([]any, dimensions[0].Length)
	size := len(elements) / len(outer)
	for i := range outer {
		outer[i] = nest(elements[i*size:(i+1)*size], dimensions[1:])
	}
	return outer
}
