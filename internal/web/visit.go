package web

import (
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
	tx   pgx.Tx
	kept *sync.Map // the server's

	values   url.Values // of the address or of the posted form
	projects []string   // all that are loaded
	links    links      // within the project that was chosen, or else the default one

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
		err := v.readValues()
		if err == nil {
			err = s.inTransaction(r.Context(), func(ctx context.Context, tx pgx.Tx) (err error) {
				v.Request, v.tx = r.WithContext(ctx), tx
				if err = v.chooseProject(); err == nil && v.showsFleet {
					v.hasFleet, err = queries.HasFleet(ctx, tx)
				}
				if err == nil {
					made, err = build(v)
				}
				return err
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
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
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

func (v *visit) readValues() error {
	// ParseForm passes over any other body in silence, and its files would go unchecked.
	if v.Method == http.MethodPost && !strings.HasPrefix(v.Header.Get("Content-Type"), formEncoding) {
		return &refusal{status: http.StatusUnsupportedMediaType, title: "This is not a form", Advice: "Send it as " + formEncoding + "."}
	}
	err := v.ParseForm()
	v.values = v.Form
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); err == nil || tooLarge {
		return err
	}
	return &refusal{status: http.StatusBadRequest, title: "This request cannot be read", Advice: capitalize(err.Error()) + "."}
}

func (v *visit) chooseProject() (err error) {
	if v.projects, err = queries.Projects(v.Context(), v.tx); err != nil {
		return err
	}
	if len(v.projects) == 0 {
		return queries.ErrEmpty
	}
	v.links.Project, v.links.projects = v.projects[0], v.projects
	if slices.Contains(v.projects, schema.Kubernetes) {
		v.links.Project = schema.Kubernetes
	}
	typed := v.values.Get("project")
	if slices.Contains(v.projects, typed) {
		v.links.Project = typed
	} else if typed != "" {
		// Any question can say which project a short name or an address stands for.
		answer, err := v.run("releases", queries.Request{Values: url.Values{"project": {typed}}, DryRun: true})
		if v.wrongProject, _ = errors.AsType[*queries.ParamError](err); v.wrongProject == nil {
			if err != nil {
				return err
			}
			v.links.Project = answer.Project
		}
	}
	return v.learnReleases()
}

// learnReleases lets the links tell a release that has a page from one that a note only names.
func (v *visit) learnReleases() (err error) {
	if v.links.releases, err = (queries.Param{Type: "release"}).Choices(v.Context(), v.tx, v.links.Project); err != nil {
		return err
	}
	v.links.minors, err = queries.Param{Type: "minor"}.Choices(v.Context(), v.tx, v.links.Project)
	return err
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

// ask runs a question about the visit's project, with names and values in turn.
func (v *visit) ask(question string, pairs ...string) (*queries.Answer, error) {
	values := valuesOf(pairs)
	values.Set("project", v.links.Project)
	return v.run(question, queries.Request{Values: values})
}

func (v *visit) run(question string, request queries.Request) (*queries.Answer, error) {
	q, err := queries.Get(question)
	if err != nil {
		return nil, err
	}
	if !v.mayAsk(q) {
		return nil, errFleetHidden
	}
	return q.Run(v.Context(), v.tx, request)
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
