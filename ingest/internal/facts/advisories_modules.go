package facts

import (
	"bytes"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/advisory"
	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/internal/profile"
	"github.com/changelogdb/changelogdb/schema"
)

// modules tells which packages of a record are, or may be, a project's.
type modules struct {
	project string
	known   []string // paths in lower case, with no major suffix
}

func modulesOf(opts Options) modules {
	m := modules{project: opts.Project, known: []string{"github.com/" + opts.Project}}
	if opts.Project == schema.Kubernetes {
		m.known = append(m.known, kubernetes.Module)
	}
	for _, path := range opts.Modules {
		withoutMajor, _ := advisory.SplitMajor(strings.ToLower(path))
		m.known = append(m.known, withoutMajor)
	}
	return m
}

// tie says how one package of a record stands to the project, if at all.
func (m modules) tie(record osvRecord, a osvAffected) (tie advisory.Tie, ok bool) {
	tie.Module = a.name()
	path, _ := advisory.SplitMajor(strings.ToLower(tie.Module))
	isInRepository := slices.ContainsFunc(a.Ranges, func(r osvRange) bool { return m.isRepository(r.Repo) })
	isBelow := func(known string) bool { return strings.HasPrefix(path, known+"/") }
	family := m.familyOf(path)

	switch {
	case tie.Module == "":
		tie.Module = m.known[0]
		return tie, isInRepository
	case !a.isGo(): // such as a package of npm that is built from the repository
		tie.IsPart = true
		return tie, isInRepository
	case slices.Contains(m.known, path), m.isComponent(a):
		return tie, true
	case slices.ContainsFunc(m.known, isBelow), family == "" && isInRepository:
		tie.IsPart = true
		return tie, true
	}
	tie.Family, tie.IsPart, tie.IsLikely = family, path != family, m.isOwnersHost(path)
	tie.Shows = isInRepository || slices.ContainsFunc(record.References, m.isOwnFix)
	return tie, family != ""
}

// tieOfUnreadable is tie for a record that could be decoded only in part. Where that
// names no package of the project, it is enough that its text has one of the known paths.
func (m modules) tieOfUnreadable(record osvRecord, text []byte) (advisory.Tie, bool) {
	for _, a := range record.Affected {
		if tie, ok := m.tie(record, a); ok {
			return tie, true
		}
	}
	isNamed := func(path string) bool { return bytes.Contains(bytes.ToLower(text), []byte(path)) }
	return advisory.Tie{Module: m.known[0]}, slices.ContainsFunc(m.known, isNamed)
}

// name returns the package's name, or else the one in its purl: pkg:golang/github.com/example/gong@v1.2.0.
func (a osvAffected) name() string {
	if a.Package.Name != "" {
		return a.Package.Name
	}
	purl := strings.Replace(a.Package.PURL, "pkg:github/", "pkg:golang/github.com/", 1)
	_, name, _ := strings.Cut(purl, "/")
	if end := strings.IndexAny(name, "@?#"); end >= 0 {
		name = name[:end]
	}
	name, _ = url.PathUnescape(name) // one that cannot be read names nothing
	return name
}

// kubernetesFeed is the ecosystem of Kubernetes' own records, which name packages as Go does.
const kubernetesFeed = "kubernetes"

func (a osvAffected) isGo() bool {
	purlType, _, _ := strings.Cut(a.Package.PURL, "/")
	return slices.Contains([]string{"", "go", kubernetesFeed}, strings.ToLower(a.Package.Ecosystem)) &&
		slices.Contains([]string{"", "pkg:golang", "pkg:github"}, purlType)
}

// isComponent reports whether Kubernetes' own feed names one of its programs or its client library, as k8s.io/apiserver.
// There the versions are Kubernetes' releases. In the Go database, the same path is a module that stays at v0.
func (m modules) isComponent(a osvAffected) bool {
	name, isUnderHost := strings.CutPrefix(a.name(), "k8s.io/")
	isIt := func(p profile.Program) bool { return p.Name == name || slices.Contains(p.Aliases, name) }
	return m.project == schema.Kubernetes && strings.EqualFold(a.Package.Ecosystem, kubernetesFeed) && isUnderHost &&
		(name == "client-go" || slices.ContainsFunc(profile.Kubernetes.Programs, isIt))
}

// familyOf returns a vanity path up to the project's name, or "". The host may give a part of the name, and "go"
// does not count: go.opentelemetry.io/collector is opentelemetry-collector, and google.golang.org/grpc is grpc-go.
func (m modules) familyOf(path string) string {
	_, name, _ := strings.Cut(m.project, "/")
	elements := strings.Split(path, "/")
	if elements[0] == "github.com" { // a fork, or a namesake
		return ""
	}
	spellings := []string{name, strings.TrimSuffix(name, "-go"), strings.TrimPrefix(name, "go-")}
	for label := range strings.SplitSeq(elements[0], ".") {
		spellings = append(spellings, strings.TrimPrefix(name, label+"-"))
	}
	const deepest = 2 // golang.org/x/net
	for depth := 1; depth < len(elements) && depth <= deepest; depth++ {
		if slices.Contains(spellings, elements[depth]) {
			return strings.Join(elements[:depth+1], "/")
		}
	}
	return ""
}

// isOwnersHost reports whether a path's host has the first word of the project's owner: etcd for etcd-io, or k8s for kubernetes.
func (m modules) isOwnersHost(path string) bool {
	owner, _, _ := strings.Cut(m.project, "/")
	word, _, _ := strings.Cut(owner, "-")
	host, _, _ := strings.Cut(path, "/")
	isWord := func(label string) bool {
		return label == word || len(word) > 2 && label == fmt.Sprintf("%c%d%c", word[0], len(word)-2, word[len(word)-1])
	}
	return slices.ContainsFunc(strings.Split(host, "."), isWord)
}

func (m modules) isRepository(address string) bool {
	address = strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(address), "/"), ".git")
	return strings.HasSuffix(address, "github.com/"+m.project) || strings.HasSuffix(address, "github.com:"+m.project)
}

// isOwnFix reports whether a reference is to the project's own advisory, fix or release. An issue there may only mention it.
func (m modules) isOwnFix(reference osvReference) bool {
	rest, isInRepository := strings.CutPrefix(strings.ToLower(reference.URL)+"/", "https://github.com/"+m.project+"/")
	section, _, _ := strings.Cut(rest, "/")
	return isInRepository &&
		(slices.Contains([]string{"FIX", "ADVISORY", "PACKAGE"}, reference.Type) || slices.Contains([]string{"commit", "releases"}, section))
}
