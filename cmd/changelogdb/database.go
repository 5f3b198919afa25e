package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/ingest"
	"github.com/changelogdb/changelogdb/internal/plumbing/embedded"
	"github.com/changelogdb/changelogdb/internal/plumbing/readonly"
	"github.com/changelogdb/changelogdb/queries"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

// A database is the one that the flags and the environment choose.
type database struct {
	config *pgx.ConnConfig
	name   string           // for messages; it holds no password
	server *embedded.Server // nil unless it is the embedded one
}

// serverURL returns the server that the flags or the environment choose, or "" for the embedded database.
func (a *app) serverURL() string {
	if a.dataDir != "" {
		return ""
	}
	return cmp.Or(a.databaseURL, a.getenv("DATABASE_URL"))
}

// withDatabase calls use with the chosen database. On the embedded one, it logs in as role.
func (a *app) withDatabase(ctx context.Context, role string, use func(database) error) (err error) {
	var db database
	url := a.serverURL()
	if url == "" {
		if db.server, err = a.openEmbedded(ctx); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, db.server.Close()) }()
		if !a.leaveSchema {
			if err := upgradeEmbedded(ctx, db.server); err != nil {
				return err
			}
		}
		url, db.name = db.server.URL(role, embedded.Database), "the embedded database in "+db.server.Dir
	}

	if db.config, err = pgx.ParseConfig(url); err != nil {
		// The cause is not shown: in a malformed URL, no one can tell which part is the password.
		return usageError("the database URL is not valid; it looks like postgres://USER:PASSWORD@HOST:5432/DATABASE, " +
			"with special characters percent-encoded, and any file that it names must be readable")
	}
	if db.server == nil {
		db.name = fmt.Sprintf("database %s on %s:%d", cmp.Or(db.config.Database, db.config.User), db.config.Host, db.config.Port)
	}
	db.config.DefaultQueryExecMode = pgx.QueryExecModeExec // it works through PgBouncer
	db.config.ConnectTimeout = cmp.Or(db.config.ConnectTimeout, 30*time.Second)
	db.config.RuntimeParams["client_encoding"] = "UTF8"
	db.config.RuntimeParams["application_name"] = cmp.Or(db.config.RuntimeParams["application_name"], "changelogdb")
	return use(db)
}

func (a *app) openEmbedded(ctx context.Context) (*embedded.Server, error) {
	opts := a.embedded
	opts.Dir = cmp.Or(a.dataDir, a.getenv("CHANGELOGDB_DATA_DIR"), a.defaultDataDir())
	if opts.Dir == "" && runtime.GOOS != "windows" { // where Open has more to say
		return nil, usageError("there is no home folder to keep the embedded database in; give --data-dir or --database-url")
	}
	opts.Download, opts.Mirror = a.getenv("CHANGELOGDB_POSTGRES_MIRROR") != "off", a.getenv("CHANGELOGDB_POSTGRES_MIRROR")
	opts.Notify = a.notef
	// Set at each start, so that a folder made by an earlier release has it too.
	opts.Settings = []string{"search_path=public,changelog"}
	return embedded.Open(ctx, opts)
}

// upgradeEmbedded brings an older database up to date, since an embedded database has no administrator to do so.
// An empty or a newer one is left for the command to explain.
func upgradeEmbedded(ctx context.Context, server *embedded.Server) error {
	conn, err := pgx.Connect(ctx, server.URL(embedded.Owner, embedded.Database))
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	state, err := migrate.Read(ctx, conn)
	if err != nil || state.Version == 0 || state.IsNewer() {
		return err
	}
	return ingest.Upgrade(ctx, conn)
}

func (a *app) defaultDataDir() string {
	switch xdg, home := a.getenv("XDG_DATA_HOME"), a.getenv("HOME"); {
	case filepath.IsAbs(xdg):
		return filepath.Join(xdg, "changelogdb")
	case home == "":
		return ""
	case runtime.GOOS == "darwin":
		return filepath.Join(home, "Library", "Application Support", "changelogdb")
	default:
		return filepath.Join(home, ".local", "share", "changelogdb")
	}
}

// withConnection is withDatabase for a command that needs one connection.
func (a *app) withConnection(ctx context.Context, role string, use func(*pgx.Conn) error) error {
	err := a.withDatabase(ctx, role, func(db database) error {
		readonly.CancelOnServer(db.config)
		conn, err := pgx.ConnectConfig(ctx, db.config)
		if err != nil {
			return err
		}
		defer conn.Close(context.WithoutCancel(ctx)) // which rolls back
		return use(conn)
	})
	if err != nil && errors.Is(ctx.Err(), context.Canceled) {
		return errors.New("interrupted")
	}
	return err
}

// withReader calls use in a read-only transaction, which is then rolled back.
// Print after it returns: a slow or closed pipe must not keep the database open.
func (a *app) withReader(ctx context.Context, use func(pgx.Tx) error) error {
	return a.withConnection(ctx, embedded.Reader, func(conn *pgx.Conn) error {
		tx, err := queries.Begin(ctx, conn)
		if err != nil {
			return err
		}
		return use(tx)
	})
}
