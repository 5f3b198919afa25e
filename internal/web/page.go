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
)

//go:embed templates static
var files embed.FS

// A page is a file of templates/pages inside templates/layout.html.
type page struct {
	template  string
	status    int
	hasScript bool

	Title  string
	Links  links
	Menu   []menuItem
	Crumbs []item
	Body   any
}

type menuItem struct {
	Text, Href string
	Current    bool
}

// page starts a page. The crumbs stand after the project's name.
func (v *visit) page(template, title string, body any, crumbs ...item) *page {
	p := &page{template: template, status: http.StatusOK, Title: title, Links: v.links, Body: body}
	p.Crumbs = append([]item{{Text: v.links.Project, Href: v.links.Home()}}, crumbs...)
	p.Menu = []menuItem{
		{Text: "Questions", Href: v.links.Questions()},
		{Text: "Releases", Href: v.links.Question("releases")},
		{Text: "Upgrade plan", Href: v.links.Plan()},
	}
	if len(v.projects) > 1 {
		p.Menu = append(p.Menu, menuItem{Text: "Projects", Href: v.links.Question("projects")})
	}
	if v.hasFleet {
		p.Menu = append([]menuItem{{Text: "Fleet", Href: "/fleet"}}, p.Menu...)
	}
	for i, m := range p.Menu {
		menuPath, _, _ := strings.Cut(m.Href, "?")
		p.Menu[i].Current = menuPath == v.URL.Path
	}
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

// templates are parsed on first use, so that the other commands do not pay for them.
var templates = sync.OnceValue(func() map[string]*template.Template {
	functions := template.FuncMap{"count": count, "static": staticAddress}
	shared := template.Must(template.New("layout.html").Funcs(functions).ParseFS(files, "templates/*.html"))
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
