package main

import (
	"context"
	"errors"

	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
)

const serveHelp = `Usage: changelogdb serve [flags]

Keeps the embedded database up on 127.0.0.1, and prints a read-only URL for psql,
pg_dump and BI tools. The password stays the same for a data folder. Other
commands, load included, work meanwhile. Ctrl-C stops it.
`

func (a *app) serve(ctx context.Context, args []string) (err error) {
	flags := newFlagSet()
	port := flags.Uint16("port", 54329, "listen on this `PORT`; 0 for any free one")
	if err := a.parseNoArgs("serve", serveHelp, flags, args); err != nil {
		return err
	}
	if a.serverURL() != "" {
		return usageError("serve runs the embedded database, but a server is chosen; connect to that one, or give --data-dir")
	}
	server, err := a.openEmbedded(ctx, embedded.Options{Listen: true, Port: int(*port)})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, server.Close()) }()

	if err := server.AllowDump(ctx); err != nil {
		return err
	}
	if err := a.printAddress(server.ReaderURL()); err != nil {
		return err
	}
	a.notef("Serving the embedded database in %s, read-only. Ctrl-C stops it.", server.Dir)
	return server.Wait(ctx)
}
