package web

import (
	"bytes"
	"embed"
	"fmt"
	"hash/crc32"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"

	"github.com/changelogdb/changelogdb/internal/plumbing/render"
)

//go:embed templates static
var files embed.FS

// A page is a file of templates/pages inside templates/layout.html. There, $ has its methods and those of its links.
type page struct {
	links
	template  string
	status    int
	hasScript bool

	Title, Path string
	HasFleet    bool
	Body        any
}

// data is the Body of most pages. A name that it lacks is an error in a template.
type data map[string]any

func (v *visit) page(template, title string, body any) *page {
	return &page{links: v.links, template: template, status: http.StatusOK, Title: title, Path: v.URL.Path, HasFleet: v.hasFleet, Body: body}
}

// With gives a template that needs the links another Body.
func (p page) With(body any) page {
	p.Body = body
	return p
}

// send writes nothing unless the whole page could be made.
func (p *page) send(w http.ResponseWriter) error {
	var html bytes.Buffer
	if err := templates()[p.template].Execute(&html, p); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	if p.hasScript {
		w.Header().Set("Content-Security-Policy", contentPolicy+ownScripts)
	}
	w.WriteHeader(p.status)
	_, _ = html.WriteTo(w) // it fails only if the client has left
	return nil
}

var functions = template.FuncMap{
	"static": staticAddress, "safe": render.Safe, "markdown": noteHTML, "outsideLinks": outsideLinks,
	"count": count, "thousands": thousands, "inWords": inWords, "tone": toneOf, "badge": badge, "shortName": shortName,
	"percent": percentOf, "pixels": pixelsOf, "standing": standingOf, "byEvidence": byEvidence,
	"join": strings.Join, "fields": strings.Fields, "upper": strings.ToUpper, "trimPrefix": strings.TrimPrefix,
}

// templates are parsed on first use, so that the other commands do not pay for them.
var templates = sync.OnceValue(func() map[string]*template.Template {
	shared := template.Must(template.New("layout.html").Option("missingkey=error").Funcs(functions).ParseFS(files, "templates/*.html"))
	pages := map[string]*template.Template{}
	paths, _ := fs.Glob(files, "templates/pages/*.html") // the pattern is valid
	for _, file := range paths {
		name := strings.TrimSuffix(path.Base(file), ".html")
		pages[name] = template.Must(template.Must(shared.Clone()).ParseFS(files, file))
	}
	return pages
})

// staticAddress changes with the file's content, so that browsers may keep the file for good.
func staticAddress(name string) (string, error) {
	content, err := files.ReadFile("static/" + name)
	return fmt.Sprintf("/static/%s?v=%08x", name, crc32.ChecksumIEEE(content)), err
}

func (s *Server) serveStatic(w http.ResponseWriter, r *http.Request) {
	name := "static/" + r.PathValue("file")
	if _, err := fs.Stat(files, name); err != nil {
		s.serveNotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "max-age=31536000, immutable")
	http.ServeFileFS(w, r, files, name)
}
