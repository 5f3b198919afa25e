package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"strconv"
	"strings"
	"time"

	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
	"github.com/changelogdb/changelogdb/internal/web"
)

const webHelp = `Usage: changelogdb web [flags]

Serves the questions, releases, changes and the upgrade plan as pages, and prints
their address. It only reads, and has no login. Other commands, load included,
work meanwhile. Ctrl-C stops it.

Examples:
  changelogdb web
  changelogdb web --listen 127.0.0.1:0
`

func (a *app) web(ctx context.Context, args []string) error {
	flags := newFlagSet()
	listen := flags.String("listen", "127.0.0.1:8053", "listen on this `HOST:PORT`; port 0 picks a free one")
	timeout := flags.Duration("timeout", 10*time.Second, "stop a request's statements after this long")
	showFleet := flags.Bool("show-fleet", false, "serve your clusters, their findings and their news beyond loopback too")
	if err := a.parseNoArgs("web", webHelp, flags, args); err != nil {
		return err
	}
	if *timeout <= 0 {
		return usageError("--timeout must be more than 0, such as 10s")
	}
	_, port, err := net.SplitHostPort(*listen)
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil {
		return usagef("--listen %.60q is not a HOST:PORT such as 127.0.0.1:8053", *listen)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", *listen)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --listen, where port 0 picks a free one", err)
	}
	defer listener.Close()

	a.embedded.Resident = true
	err = a.withDatabase(ctx, embedded.Reader, func(db database) error {
		opts := web.Options{Database: db.config, Timeout: *timeout, ShowFleet: *showFleet, Log: log.New(noteWriter{a}, "", 0)}
		if db.server != nil { // which can move when it restarts
			opts.BeforeConnect = db.server.BeforeConnect
		}
		server, err := web.New(ctx, listener, opts)
		if err != nil {
			return err
		}
		if err := a.printAddress("http://" + listener.Addr().String()); err != nil {
			return err
		}
		a.notef("Serving %s, read-only. Ctrl-C stops it.", db.name)
		if !server.OnLoopback() {
			readable := "all that is loaded but the fleet"
			if *showFleet {
				readable = "all that is loaded, and the fleet"
			}
			a.notef("Warning: this listens beyond loopback, and has no login. Anyone who can reach the address can read %s.", readable)
		}
		return server.Serve(ctx)
	})
	if errors.Is(err, context.Canceled) {
		return nil // Ctrl-C is the way to stop it, however early
	}
	return err
}

// A noteWriter takes a logger's lines to standard error.
type noteWriter struct{ a *app }

func (w noteWriter) Write(line []byte) (int, error) {
	w.a.notef("%s", strings.TrimSuffix(string(line), "\n"))
	return len(line), nil
}
