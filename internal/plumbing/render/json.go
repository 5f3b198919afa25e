package render

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
)

// writeJSON writes one object on each line, with its fields in the order of the columns.
func writeJSON(out *bufio.Writer, rows Rows) {
	keys := make([][]byte, len(rows.Columns))
	taken := map[string]bool{}
	for i, name := range rows.Columns {
		for n := 2; taken[name]; n++ { // a repeated key would lose a value
			name = fmt.Sprintf("%s_%d", rows.Columns[i], n)
		}
		taken[name], keys[i] = true, marshal(name)
	}
	out.WriteByte('[')
	for n, row := range rows.Values {
		if n > 0 {
			out.WriteByte(',')
		}
		out.WriteString("\n{")
		for i, value := range row {
			if i > 0 {
				out.WriteByte(',')
			}
			out.Write(keys[i])
			out.WriteByte(':')
			out.Write(marshal(value))
		}
		out.WriteByte('}')
	}
	if len(rows.Values) > 0 {
		out.WriteByte('\n')
	}
	out.WriteString("]\n")
}

// WriteObject writes one value as a line of JSON.
func WriteObject(w io.Writer, value any) error {
	_, err := w.Write(append(marshal(value), '\n'))
	return err
}

// marshal also escapes the control characters that JSON allows as they are.
func marshal(value any) []byte {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // every value of a Rows can be encoded
	}
	encoded := bytes.TrimSuffix(b.Bytes(), []byte("\n"))
	if !bytes.ContainsFunc(encoded, isControl) {
		return encoded
	}
	var escaped []byte
	for _, r := range string(encoded) {
		if isControl(r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = append(escaped, string(r)...)
		}
	}
	return escaped
}
