package main

import (
	"context"

	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
)

const serveHelp = `Usage: changelogdb serve [flags]

Keeps the embedded database up on 127.0.0.1, and prints a read-only URL for psql,
pg_dump and BI tools. The password stays the same for a data folder. Other
commands, load included, work meanwhile. Ctrl-C stops it.
`

func (a *app) serve(ctx context.Context, args []string) error {
	flags := newFlagSet()
	port := flags.Uint16("port", 54329, "listen on this `PORT`; 0 for any free one")
	if err := a.parseNoArgs("serve", serveHelp, flags, args); err != nil {
		return err
	}
	if a.serverURL() != "" {
		return usageError("serve runs the embedded database, but a server is chosen; connect to that one, or give --data-dir")
	}
	a.embedded = embedded.Options{Listen: true, Port: int(*port)}
	return a.withDatabase(ctx, embedded.Reader, func(db database) error {
		if err := db.server.AllowDump(ctx); err != nil {
			return err
		}
		if err := a.printAddress(db.server.ReaderURL()); err != nil {
			return err
		}
		a.notef("Serving %s, read-only. Ctrl-C stops it.", db.name)
		return db.server.Wait(ctx)
	})
}
