package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/jackc/pgx/v5"

	"github.com/changelogdb/changelogdb/queries"
	"github.com/changelogdb/changelogdb/schema"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

// A visit is one request. All that it reads comes from one state of the database.
type visit struct {
	*http.Request
	links // within the project that was chosen, or else the default one

	tx   pgx.Tx
	kept *sync.Map // the server's
	err  error     // of the first question that failed, which takes the place of the reply

	showsFleet bool // this server may
	hasFleet   bool // and one is loaded

	wrongProject *queries.ParamError // why the project that was asked for is not that one
}

// A builder reads all that a reply needs.
type builder func(*visit) (reply, error)

// A reply is sent once the connection is back in the pool, so that a slow client holds none.
type reply interface {
	send(http.ResponseWriter) error
}

func (s *Server) handle(build builder) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := &visit{Request: r, kept: &s.kept, showsFleet: s.showsFleet(r)}
		var made reply
		err := parseForm(r)
		if err == nil {
			err = s.inTransaction(r.Context(), func(ctx context.Context, tx pgx.Tx) (err error) {
				v.Request, v.tx = r.WithContext(ctx), tx
				if err = v.learnWhatIsLoaded(); err == nil {
					made, err = build(v)
				}
				return cmp.Or(v.err, err)
			})
		}
		if err == nil {
			err = made.send(w)
		}
		if clientLeft := r.Context().Err() != nil; err != nil && !clientLeft {
			s.sendError(w, v, err)
		}
	}
}

// errUnreachable marks an error of connecting, which passes when the database is back.
var errUnreachable = errors.New("the database cannot be reached")

func (s *Server) inTransaction(ctx context.Context, use func(context.Context, pgx.Tx) error) error {
	ctx, cancel := context.WithTimeout(ctx, s.opts.Timeout)
	defer cancel()
	tx, err := queries.Begin(ctx, s.pool)
	if err != nil {
		return fmt.Errorf("%w: %w", errUnreachable, err)
	}
	defer tx.Rollback(ctx) //nolint:errcheck // the pool drops a connection that could not roll back

	if err = migrate.Check(ctx, tx); err == nil {
		err = use(ctx, tx)
	}
	switch {
	case err != nil && ctx.Err() != nil:
		return ctx.Err()
	case err != nil && tx.Conn().IsClosed():
		return fmt.Errorf("%w: %w", errUnreachable, err)
	}
	return err
}

const formEncoding = "application/x-www-form-urlencoded"

func parseForm(r *http.Request) error {
	// ParseForm passes over any other body in silence, and its files would go unchecked.
	if r.Method == http.MethodPost && !strings.HasPrefix(r.Header.Get("Content-Type"), formEncoding) {
		return &refusal{status: http.StatusUnsupportedMediaType, title: "This is not a form", Advice: "Send it as " + formEncoding + "."}
	}
	err := r.ParseForm()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); err == nil || tooLarge {
		return err
	}
	return &refusal{status: http.StatusBadRequest, title: "This request cannot be read", Advice: capitalize(err.Error()) + "."}
}

// learnWhatIsLoaded chooses the project, and lets the links tell a release that has a page from one that a note only names.
func (v *visit) learnWhatIsLoaded() (err error) {
	if v.projects, err = queries.Projects(v.Context(), v.tx); err != nil {
		return err
	}
	if len(v.projects) == 0 {
		return queries.ErrEmpty
	}
	v.chooseProject(v.Form.Get("project"))
	v.releases, v.minors = v.loaded(queries.Param{Type: "release"}), v.loaded(queries.Param{Type: "minor"})
	if v.showsFleet {
		v.hasFleet, err = queries.HasFleet(v.Context(), v.tx)
	}
	return err
}

func (v *visit) chooseProject(typed string) {
	v.Project = v.projects[0]
	if slices.Contains(v.projects, schema.Kubernetes) {
		v.Project = schema.Kubernetes
	}
	if slices.Contains(v.projects, typed) {
		v.Project = typed
	} else if typed != "" {
		// Any question can say which project a short name or an address stands for.
		meant, wrong := v.run("releases", queries.Request{Values: url.Values{"project": {typed}}, DryRun: true})
		v.Project, v.wrongProject = cmp.Or(meant.Project, v.Project), wrong
	}
}

// inProject is for a page that has no field in which to show that the project is wrong.
func inProject(build builder) builder {
	return func(v *visit) (reply, error) {
		if v.wrongProject != nil {
			return nil, notFound("There is no such project here", v.wrongProject, func(name string) string { return links{Project: name}.Home() })
		}
		return build(v)
	}
}

// serveHealth says whether questions can be answered. A database that awaits its first load is well.
func (s *Server) serveHealth(w http.ResponseWriter, r *http.Request) {
	err := s.inTransaction(r.Context(), func(context.Context, pgx.Tx) error { return nil })
	if err != nil && !isEmptyDatabase(err) {
		http.Error(w, strings.ToLower(explain(err).title), http.StatusServiceUnavailable)
		return
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	fmt.Fprintln(w, "ok")
}
