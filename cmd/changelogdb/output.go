package main

import (
	"fmt"
	"io"
	"os"
	"strconv"

	"golang.org/x/term"

	"github.com/changelogdb/changelogdb/internal/render"
)

// terminalWidth returns 0 if w is not a terminal.
func terminalWidth(w io.Writer) int {
	file, ok := w.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return 0
	}
	if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
		return width
	}
	return helpWidth
}

// print writes text to standard output.
func (a *app) print(text string) error {
	_, err := io.WriteString(a.stdout, render.Safe(text))
	return err
}

// notef writes a line to standard error.
func (a *app) notef(format string, args ...any) {
	message := render.Safe(fmt.Sprintf(format, args...))
	if a.jsonLog != nil {
		a.jsonLog.Info(message)
		return
	}
	fmt.Fprintln(a.stderr, message)
}

// printRows writes a result in the chosen format, up to the limit.
func (a *app) printRows(rows render.Rows) error {
	total := len(rows.Values)
	if a.limit > 0 {
		rows.Values = rows.Values[:min(total, a.limit)]
	}
	if err := render.Write(a.stdout, rows, a.format, terminalWidth(a.stdout)); err != nil {
		return err
	}
	if more := total - len(rows.Values); more > 0 {
		a.notef("\n%s; --limit 0 shows all %d.", count(more, "more row", "more rows"), total)
	} else if total == 0 && a.format == "table" {
		a.notef("No rows.")
	}
	return nil
}

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}
