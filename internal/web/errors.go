package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/changelogdb/changelogdb/internal/plumbing/render"
	"github.com/changelogdb/changelogdb/queries"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

// A refusal is an error as a visitor should read it.
type refusal struct {
	status  int
	title   string
	Advice  string
	Command string // that would help
	Nearest []item
}

func (r *refusal) Error() string { return r.title + ". " + r.Advice }

// notFound is for a wrong value that names the page itself.
func notFound(title string, wrong *queries.ParamError, href func(nearest string) string) *refusal {
	r := &refusal{status: http.StatusNotFound, title: title, Advice: render.Safe(wrong.Problem) + "."}
	for _, value := range wrong.Nearest {
		r.Nearest = append(r.Nearest, item{Text: value, Href: href(value)})
	}
	return r
}

func isEmptyDatabase(err error) bool {
	other, ok := errors.AsType[*migrate.VersionError](err)
	return errors.Is(err, queries.ErrEmpty) || ok && other.Version == 0
}

// explain words any error. The database's own words stay in the log, since they can name hosts and logins.
func explain(err error) *refusal {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r
	}
	if wrong, ok := errors.AsType[*queries.ParamError](err); ok {
		return &refusal{status: http.StatusBadRequest, title: "A value is wrong", Advice: render.Safe(wrong.Error()) + "."}
	}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return &refusal{
			status: http.StatusRequestEntityTooLarge, title: "That is too much to paste",
			Advice:  fmt.Sprintf("A request may hold %d MiB. Go back and paste less, or give whole folders to the command:", tooLarge.Limit>>20),
			Command: "changelogdb plan --from RELEASE --to RELEASE PATH...",
		}
	}
	unavailable := func(title, advice string) *refusal {
		return &refusal{status: http.StatusServiceUnavailable, title: title, Advice: advice}
	}
	otherSchema, isOtherSchema := errors.AsType[*migrate.VersionError](err)
	switch {
	case isEmptyDatabase(err):
		r := unavailable("Nothing is loaded yet", "Load some changelogs into this database, and then reload the page. The server can stay up meanwhile.")
		r.Command = "changelogdb load"
		return r
	case isOtherSchema:
		return unavailable("The database has another schema version", capitalize(otherSchema.Error())+".")
	case errors.Is(err, errUnreachable):
		return unavailable("The database does not answer", "It may be restarting, or busy. Reload the page in a moment: the server connects again by itself.")
	case errors.Is(err, context.DeadlineExceeded):
		return unavailable("That took too long", "It was stopped. Try a narrower range.")
	}
	return &refusal{status: http.StatusInternalServerError, title: "Something went wrong", Advice: "The fault is not in what you asked. The server's log has the cause."}
}

func (s *Server) sendError(w http.ResponseWriter, v *visit, err error) {
	r := explain(err)
	if r.status >= http.StatusInternalServerError && !isEmptyDatabase(err) {
		s.opts.Log.Printf("%s: %v", v.Pattern, err) // the route, and not the address with its values
	}
	switch format := v.Form.Get("format"); {
	case contentTypes[format] == "application/json":
		w.Header().Set("Content-Type", contentTypes[format])
		w.WriteHeader(r.status)
		_ = render.WriteObject(w, map[string]string{"error": r.Error()}) // it fails only if the client has left
	case contentTypes[format] != "":
		http.Error(w, r.Error(), r.status)
	default:
		p := v.page("error", r.title, r)
		p.status = r.status
		if err := p.send(w); err != nil {
			http.Error(w, r.Error(), r.status)
		}
	}
}

func (s *Server) serveNotFound(w http.ResponseWriter, r *http.Request) {
	s.sendError(w, &visit{Request: r}, &refusal{
		status: http.StatusNotFound, title: "There is no such page", Advice: "Check the address, search the notes, or start from one of these.",
	})
}
