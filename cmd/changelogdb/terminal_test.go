//go:build unix

package main

import (
	"io"
	"strings"
	"testing"

	"github.com/creack/pty"
)

// onTerminal returns what a command writes to a terminal of 100 columns.
func (c cli) onTerminal(t *testing.T, args ...string) string {
	t.Helper()
	screen, tty, err := pty.Open()
	if err == nil {
		err = pty.Setsize(tty, &pty.Winsize{Rows: 40, Cols: 100})
	}
	if err != nil {
		t.Fatal(err)
	}
	defer screen.Close()
	shown := make(chan []byte, 1)
	go func() {
		all, _ := io.ReadAll(screen) // Linux ends a terminal with an error
		shown <- all
	}()
	a := &app{stdout: tty, stderr: tty, getenv: func(name string) string { return c[name] }}
	exitCode := a.run(t.Context(), args)
	tty.Close()
	output := string(<-shown)
	if exitCode != 0 {
		t.Fatalf("%q: exit code %d\n%s", args, exitCode, output)
	}
	return output
}

func TestColourAndLinks(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	c["TERM"] = "xterm"
	c.ok(t, "load", "--project", "example/gadget", file(t, "CHANGELOG.md",
		"# v1.0.0\n\n- Fixed a regression in a library ([#7](https://github.com/example/library/pull/7), @al)\n"))
	contains(t, c.onTerminal(t, "query", "regressions"), "\x1b[31mconfirmed\x1b[0m", "\x1b]8;;https://github.com/kubernetes/kubernetes/pull/900")
	contains(t, c.onTerminal(t, "query", "regressions", "--project", "example/gadget"), "\x1b]8;;https://github.com/example/library/pull/7\x1b\\7")

	plain := c.ok(t, "query", "regressions") + c.onTerminal(t, "query", "regressions", "--format", "csv")
	c["NO_COLOR"] = "1"
	plain += c.onTerminal(t, "query", "regressions")
	c["NO_COLOR"], c["TERM"] = "", "dumb"
	plain += c.onTerminal(t, "query", "regressions")
	if strings.Contains(plain, "\x1b") {
		t.Errorf("escapes in %q", plain)
	}
}

func TestRequiredParametersInOrder(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	want := c.ok(t, "query", "upgrade", "--from", "1.70.1", "--to", "1.71")
	for _, command := range []string{"query upgrade 1.70.1 1.71", "query upgrade --from 1.70.1 1.71", "query --to 1.71 upgrade 1.70.1"} {
		if got := c.ok(t, strings.Fields(command)...); got != want {
			t.Errorf("%s gives:\n%s", command, got)
		}
	}
	c.fails(t, exitUsage, "query upgrade 1.70.1", "needs --to")
	c.fails(t, exitUsage, "query search two words", `"words" is not a flag`, "in quotes")
	contains(t, c.ok(t, "query", "--file", file(t, "mine.sql", "-- param: word text required\nSELECT @word"), "--", "--hello"), "--hello")
}

func TestFirstOptionalParameterInOrder(t *testing.T) {
	t.Parallel()
	c, _ := withSample(t)
	got := c.ok(t, "query", "support", "1.71.1")
	if got != c.ok(t, "query", "support", "--release", "1.71.1") || got == c.ok(t, "query", "support") {
		t.Errorf("got:\n%s", got)
	}
	contains(t, c.ok(t, "query", "support", "--help"), "query support [RELEASE]")
	c.fails(t, exitUsage, "query support 1.71.1 2099-01-01", `"2099-01-01" is not a flag`)
	c.fails(t, exitUsage, "query support --release 1.71.1 1.72", `"1.72" is not a flag`)
	c.fails(t, exitUsage, "query projects 1.72", `"1.72" is not a flag`)
	c.want(t, exitUsage, "query", "support", "") // an unset shell variable
	c.want(t, exitUsage, "query", "--file", file(t, "mine.sql", "-- param: all flag\nSELECT @all"), "true")
}
