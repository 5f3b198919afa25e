package guard

import (
	"maps"
	"path"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/ingest/internal/parse"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/schema"
)

// With no --project, a changelog goes to Kubernetes. That is a slip if it is another project's.

// checkNotForeign refuses a changelog that is surely another project's, and warns
// of one that adds releases to Kubernetes and shows no sign of being its.
func (g *Guard) checkNotForeign(in *source.Input, doc *parse.Document) (found Findings) {
	if !g.assumesKubernetes || in.Implied {
		return found
	}
	for _, repository := range slices.Sorted(maps.Keys(doc.Links)) {
		if doc.Links[repository] > doc.Links[schema.Kubernetes] {
			return refuse(in, "its PRs are in %s, not in Kubernetes; load it with --project %[1]s", repository)
		}
	}
	var added []schema.Version
	for _, r := range doc.Releases {
		switch {
		case r.Version.IsZero():
		case r.Version.Major() == 0:
			return refuse(in, "it has the release %s, so it is not Kubernetes'; name its repository with --project OWNER/NAME", r.Version)
		case g.known.Owner(r.Version.String()).ID == 0:
			added = append(added, r.Version)
		}
	}
	if added != nil && !looksLikeKubernetes(path.Base(in.Name), doc) {
		found.Warn(in.Name, "it adds "+some(added)+" to Kubernetes, though it has no link to a PR there and does not look like its changelog; "+
			"if it is another project's, forget this source and load it with --project OWNER/NAME")
	}
	return found
}

func looksLikeKubernetes(fileName string, doc *parse.Document) bool {
	if doc.Links[schema.Kubernetes] > 0 {
		return true
	}
	anyRelease := func(is func(*parse.Release) bool) bool { return slices.ContainsFunc(doc.Releases, is) }

	// The projects around Kubernetes use its generator and its names for files.
	namesAnother := !slices.Contains([]string{"", "kubernetes", "k8s"}, doc.Product)
	if namesAnother || anyRelease(func(r *parse.Release) bool { return r.Version.Major() > 1 }) {
		return false
	}
	hasDates := anyRelease(func(r *parse.Release) bool { return !r.Date.IsZero() }) // as its headings never have
	hasSIGSuffix := anyRelease(func(r *parse.Release) bool {
		return slices.ContainsFunc(r.Entries, func(e schema.Entry) bool { return e.SIGSource == "suffix" })
	})
	return hasSIGSuffix || kubernetes.MinorOf(fileName) != "" && !hasDates
}
