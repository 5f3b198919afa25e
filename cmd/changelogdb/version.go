package main

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"

	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

// buildVersion is set by the linker in make dist.
var buildVersion string

func (a *app) version(_ context.Context, args []string) error {
	const help = "Usage: changelogdb version\n\nShows the version of this program, and of the schema that it writes.\n"
	if err := a.parseNoArgs("version", help, newFlagSet(), args); err != nil {
		return err
	}
	version := programVersion()
	if a.format == "table" {
		return a.print(fmt.Sprintf("changelogdb %s, schema %d\n", version, migrate.Latest()))
	}
	return a.printRows(render.Rows{Columns: []string{"version", "schema"}, Values: [][]any{{version, render.Number(migrate.Latest())}}})
}

func programVersion() string {
	info, _ := debug.ReadBuildInfo() // every build of a module has it
	return cmp.Or(buildVersion, info.Main.Version, "(devel)")
}
