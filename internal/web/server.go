// Package web serves the catalogue of questions as pages. It has no SQL: every
// page asks questions of package queries, in one read-only transaction, and its file
// in templates/pages lays out their rows. Pages need no script, and load nothing from another host.
package web

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/changelogdb/changelogdb/internal/plumbing/readonly"
)

// maxConnections is few, so that the page cannot crowd out a load. More requests wait their turn.
const maxConnections = 4

// Options say what to serve.
type Options struct {
	Database *pgx.ConnConfig

	// BeforeConnect, if set, may change the config of each new connection. An
	// embedded database may have to be started again, and may then have moved.
	BeforeConnect func(context.Context, *pgx.ConnConfig) error

	// Timeout is how long a request may take, with its wait for a connection.
	Timeout time.Duration

	// ShowFleet serves the fleet beyond loopback too.
	ShowFleet bool

	// Log is told why a request failed on our side. It never sees a request's values.
	Log *log.Logger
}

// A Server is the page on one listener.
type Server struct {
	opts     Options
	listener net.Listener
	pool     *pgxpool.Pool
	kept     sync.Map // a keptList for each listKey
}

// New returns a server for the listener, or an error if the database cannot be reached.
// Call Serve next, which also releases the database.
func New(ctx context.Context, listener net.Listener, opts Options) (*Server, error) {
	config, err := pgxpool.ParseConfig(opts.Database.ConnString()) // a pool takes no config that was made otherwise
	if err != nil {
		return nil, err
	}
	config.ConnConfig, config.BeforeConnect, config.MaxConns = opts.Database.Copy(), opts.BeforeConnect, maxConnections
	readonly.CancelOnServer(config.ConnConfig)
	// A ping costs little, and without it a restart of the database would fail a request for each connection.
	config.ShouldPing = func(context.Context, pgxpool.ShouldPingParams) bool { return true }

	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	if err := pool.Ping(ctx); err != nil {
		pool.Close()
		return nil, err
	}
	return &Server{opts: opts, listener: listener, pool: pool}, nil
}

// OnLoopback reports whether only this machine can reach the server.
func (s *Server) OnLoopback() bool { return isLoopbackHost(s.listener.Addr().String()) }

// Serve answers requests until ctx ends, and then lets those under way finish.
func (s *Server) Serve(ctx context.Context) error {
	defer s.pool.Close()
	server := &http.Server{
		Handler:           s.guard(s.routes()),
		ErrorLog:          s.opts.Log,
		MaxHeaderBytes:    maxHeaderBytes,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,
		WriteTimeout:      time.Minute + s.opts.Timeout,
		IdleTimeout:       2 * time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	select {
	case err := <-failed:
		return fmt.Errorf("serving the page: %w", err)
	case <-ctx.Done():
	}

	// Browsers open connections ahead of need, and Shutdown would wait seconds for those.
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", s.handle(inProject(homePage)))
	mux.Handle("GET /q", s.handle(inProject(questionsPage)))
	mux.Handle("GET /find", s.handle(inProject(findPage)))
	mux.Handle("GET /q/{name}", s.handle(questionPage))
	mux.Handle("GET /release/{release}", s.handle(inProject(releasePage)))
	mux.Handle("GET /change", s.handle(inProject(changePage)))
	mux.Handle("GET /change/{pr}", s.handle(inProject(changePage)))
	mux.Handle("GET /name", s.handle(inProject(namePage))) // or the mux would put the slash back
	mux.Handle("GET /name/{name...}", s.handle(inProject(namePage)))
	mux.Handle("GET /kep/{number}", s.handle(inProject(kepPage)))
	mux.Handle("GET /plan", s.handle(planPage))
	mux.Handle("POST /plan", s.handle(planPage))
	mux.Handle("GET /fleet", s.handle(fleetPage))
	mux.Handle("GET /fleet/{cluster}", s.handle(clusterPage))
	mux.Handle("GET /feed.atom", s.handle(feedReply))
	mux.HandleFunc("GET /static/{file}", s.serveStatic)
	mux.HandleFunc("GET /healthz", s.serveHealth)
	mux.HandleFunc("GET /", s.serveNotFound)
	return mux
}
