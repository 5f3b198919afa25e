package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/changelogdb/changelogdb/internal/plumbing/english"
	"github.com/changelogdb/changelogdb/internal/plumbing/readonly"
	"github.com/changelogdb/changelogdb/internal/plumbing/render"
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
	return a.printPage(readonly.Cut(rows, readonly.Window{Limit: a.limit}))
}

// printPage writes rows in the chosen format, and says how many the limit left out.
func (a *app) printPage(page readonly.Page) error {
	if err := a.write(page.Rows); err != nil {
		return err
	}
	a.printLeftOut(page)
	return nil
}

func (a *app) printLeftOut(page readonly.Page) {
	switch more := page.Total - len(page.Values); {
	case page.TotalIsLowerBound:
		a.notef("\nStopped after %s; --limit 0 shows all.", english.Count(len(page.Values), "row", "rows"))
	case more > 0:
		a.notef("\n%s; --limit 0 shows all %d.", english.Count(more, "more row", "more rows"), page.Total)
	case page.Total == 0 && a.format == "table":
		a.notef("No rows.")
	}
}

func (a *app) write(rows render.Rows) error {
	terminal := render.Terminal{Width: terminalWidth(a.stdout)}
	if a.format != "table" || terminal.Width == 0 {
		return render.Write(a.stdout, rows, a.format)
	}
	if a.showsMarks() {
		terminal.Mark = a.marker(rows.Columns)
	}
	rows.Prose = proseColumn
	return terminal.Write(a.stdout, rows)
}

// printAddress writes where a server can be reached.
func (a *app) printAddress(url string) error {
	if a.format == "table" {
		return a.print(url + "\n")
	}
	return a.printRows(render.Rows{Columns: []string{"url"}, Values: [][]any{{url}}})
}

// printNotices writes what goes with an answer to standard error, in every format.
func (a *app) printNotices(notices []string) {
	for _, notice := range notices {
		if width := terminalWidth(a.stderr); width > 0 {
			notice = strings.Join(render.Wrap(notice, width), "\n")
		}
		a.notef("%s", notice)
	}
}
