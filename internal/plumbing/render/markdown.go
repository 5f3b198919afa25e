package render

import (
	"bufio"
	"strings"
)

var markdownEscapes = strings.NewReplacer(
	"&", "&amp;", "<", "&lt;", ">", "&gt;", "\n", "<br>",
	`\`, `\\`, "|", `\|`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "~", `\~`, "$", `\$`,
)

func writeMarkdown(out *bufio.Writer, rows Rows) {
	cell := func(value any) { out.WriteString("| " + markdownEscapes.Replace(Safe(Plain(value))) + " ") }
	for _, name := range rows.Columns {
		// An underscore within a word is not markup, and names read better without escapes.
		if strings.Trim(name, "abcdefghijklmnopqrstuvwxyz_") == "" && strings.Trim(name, "_") == name {
			out.WriteString("| " + name + " ")
		} else {
			cell(name)
		}
	}
	out.WriteString("|\n" + strings.Repeat("| --- ", len(rows.Columns)) + "|\n")
	for _, row := range rows.Values {
		for _, value := range row {
			cell(value)
		}
		out.WriteString("|\n")
	}
}
