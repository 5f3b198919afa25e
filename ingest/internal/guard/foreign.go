package guard

import (
	"path"
	"slices"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/ingest/internal/parse"
	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/schema"
)

// With no --project, a changelog goes to Kubernetes. That is a slip if it is another project's.

// checkNotForeign refuses a changelog that is surely another project's.
func (g *Guard) checkNotForeign(in *source.Input, doc *parse.Document) error {
	if !g.assumesKubernetes || in.Implied {
		return nil
	}
	if err := signsOf(in, doc).CheckNotForeign(); err != nil {
		return in.Refuse("%v", err)
	}
	return nil
}

// warnIfForeign warns of a changelog that adds releases to Kubernetes, and shows no sign of being its.
func (g *Guard) warnIfForeign(in *source.Input, doc *parse.Document) (found Findings) {
	if !g.assumesKubernetes || in.Implied {
		return found
	}
	signs := signsOf(in, doc)
	added := slices.DeleteFunc(slices.Clone(signs.Releases), func(v schema.Version) bool { return g.known.Owner(v.String()).ID != 0 })
	if len(added) > 0 && !signs.LookOurs() {
		found.warn(in, "it adds "+some(added)+" to Kubernetes, though it has no link to a PR there and does not look like its changelog; "+
			"if it is another project's, forget this source and load it with --project OWNER/NAME")
	}
	return found
}

func signsOf(in *source.Input, doc *parse.Document) kubernetes.Signs {
	signs := kubernetes.Signs{FileName: path.Base(in.Name), Product: doc.Product, Links: doc.Links}
	for _, r := range doc.Releases {
		if !r.Version.IsZero() {
			signs.Releases = append(signs.Releases, r.Version)
		}
		signs.HasDates = signs.HasDates || !r.Date.IsZero()
		signs.HasSIGSuffix = signs.HasSIGSuffix || slices.ContainsFunc(r.Entries, func(e schema.Entry) bool { return e.SIGSource == "suffix" })
	}
	return signs
}
