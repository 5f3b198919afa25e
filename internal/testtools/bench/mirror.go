//go:build linux

package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"
)

// A mirror serves the corpus in upstream's layout, and counts the requests.
type mirror struct {
	files          map[string][]byte // by path
	toRaw, toOther atomic.Int64      // those that stand for requests to GitHub's raw host, and to any other
}

func (m *mirror) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch host, _, _ := strings.Cut(r.URL.Path[1:], "/"); host {
	case "dl.k8s.io", "vuln.go.dev", "storage.googleapis.com":
		m.toOther.Add(1)
	default:
		m.toRaw.Add(1)
	}
	content, found := m.files[r.URL.Path]
	if !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("ETag", fmt.Sprintf(`"%x"`, sha256.Sum256(content)))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

const (
	code     = "/kubernetes/kubernetes/"
	site     = "/kubernetes/website/"
	manual   = "/content/en/docs/reference/"
	products = "/endoflife-date/endoflife.date/master/products/"
	gateList = "/test/compatibility_lifecycle/reference/versioned_feature_list.yaml"
)

// newMirror lays the corpus out as docs/operations.md describes.
func newMirror() *mirror {
	m := &mirror{files: map[string][]byte{"/vuln.go.dev/vulndb.zip": zipped(corpus("advisories"))}}
	for path, file := range map[string]string{
		"/endoflife-date/release-data/main/releases/kubernetes.json": "dates/kubernetes.json",
		"/FairwindsOps/pluto/master/versions.yaml":                   "lifecycle/versions.yaml",
		"/storage.googleapis.com/k8s-keps/keps.json":                 "keps/keps.json",

		code + "master" + gateList: "lifecycle/versioned_feature_list.yaml",
		products + "kubernetes.md": "support/kubernetes.md",
	} {
		m.files[path] = read(corpus(file))
	}
	m.addChangelogs()
	m.addReleaseLabels()
	m.addReference()
	for _, page := range glob("gate-pages/*.md") {
		m.files[site+"main"+manual+"command-line-tools-reference/feature-gates/"+filepath.Base(page)] = read(page)
	}
	return m
}

func (m *mirror) addChangelogs() {
	const folder = code + "master/CHANGELOG/"
	for _, file := range changelogs() {
		name := filepath.Base(file)
		m.files[folder+name] = read(file)
		m.files[folder+"README.md"] = fmt.Appendf(m.files[folder+"README.md"], "- [%s](./%[1]s)\n", name)

		minor := strings.TrimSuffix(strings.TrimPrefix(name, "CHANGELOG-"), ".md")
		for _, labels := range glob("labels/release-notes-" + minor + ".0.json") {
			drafts := "/kubernetes/sig-release/master/releases/release-" + minor
			m.files[drafts+"/release-notes/release-notes-draft.json"] = read(labels)
			m.files[drafts+"/release-notes-draft.json"] = read(labels)
		}
	}
}

func (m *mirror) addReleaseLabels() {
	tags := map[string]string{}
	for _, file := range glob("labels-by-release/*.json") {
		tag := "v" + strings.TrimSuffix(strings.TrimPrefix(filepath.Base(file), "release-notes-"), ".json")
		tags[tag] = ""
		m.files["/dl.k8s.io/release/"+tag+"/release-notes.json"] = read(file)
	}
	m.files["/dl.k8s.io/release/release-notes-index.json"] = must(json.Marshal(tags))
}

// addReference puts the manual of each minor on its branch of the site, and the newest on main.
func (m *mirror) addReference() {
	folders := glob("reference/1.*")
	for i, folder := range folders {
		minor := filepath.Base(folder)
		pages := site + "release-" + minor + manual
		if i == len(folders)-1 {
			pages = site + "main" + manual
		}
		for _, file := range glob("reference/" + minor + "/*") {
			switch name := filepath.Base(file); name {
			case "swagger.json":
				m.files[code+"v"+minor+".0/api/openapi-spec/"+name] = read(file)
			case "metrics.md":
				m.files[pages+"instrumentation/"+name] = read(file)
			case "labels-annotations-taints.md":
				m.files[pages+"labels-annotations-taints/_index.md"] = read(file)
			default:
				m.files[pages+"command-line-tools-reference/"+name] = read(file)
			}
		}
	}
}

func zipped(folder string) []byte {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	stopOn(w.AddFS(os.DirFS(folder)))
	stopOn(w.Close())
	return archive.Bytes()
}
