package github

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/changelogdb/changelogdb/ingest/internal/parse"
	"github.com/changelogdb/changelogdb/schema"
)

// Read returns what the releases of one product say, and by version the tags of newer ones that another prefix hides.
func Read(reply, tagPrefix string, opts parse.Options) (doc *parse.Document, leftOut map[string]string, err error) {
	p, err := productsOf(reply, tagPrefix)
	if err != nil {
		return nil, nil, err
	}
	doc = &parse.Document{Links: map[string]int{}}
	warn := func(format string, args ...any) {
		doc.Warnings = append(doc.Warnings, parse.Problem{Message: fmt.Sprintf(format, args...)})
	}
	if tagPrefix == "" && len(p.others) > 0 {
		warn("the releases of other products are left out, such as %s; --tag-prefix picks one, or with v the bare versions", p.examples())
	}
	unversioned := slices.DeleteFunc(p.unversioned, func(tag string) bool { return !strings.HasPrefix(strings.ToLower(tag), p.name) })
	if len(unversioned) > 0 {
		warn("releases whose tags are no versions are left out: %d, such as %.60q", len(unversioned), slices.Min(unversioned))
	}

	tagOf := map[schema.Version]string{}
	for _, r := range p.chosen {
		switch first, isRepeated := tagOf[r.version]; {
		case !isRepeated:
			tagOf[r.version] = r.Tag
			if err := add(doc, r, opts); err != nil {
				return nil, nil, err
			}
		case first != r.Tag: // the same tag comes twice when a release is published between the requests for two pages
			warn("%s is left out, since %s is the same version", r.Tag, first)
		}
	}
	return doc, p.leftOut(), nil
}

// add reads one release into doc. Lines count from the top of its body, so problems name its tag.
func add(doc *parse.Document, r release, opts parse.Options) error {
	inBody := func(p parse.Problem) string { return fmt.Sprintf("%s, line %d: %s", r.Tag, max(p.Line, 1), p.Message) }
	server, repository := r.home()
	if server != "https://github.com" {
		opts.Server = server
	}
	body, err := parse.Body(strings.ReplaceAll(r.Body, "\x00", "\uFFFD"), r.version, opts) // Postgres has no NUL
	if problem, ok := errors.AsType[parse.Problem](err); ok {
		return errors.New(inBody(problem))
	} else if err != nil {
		return err
	}
	for _, release := range body.Releases {
		if !r.PublishedAt.IsZero() {
			release.Date = r.PublishedAt.UTC().Truncate(24 * time.Hour)
		}
		doc.Releases = append(doc.Releases, release)
	}
	for _, problem := range body.Warnings {
		doc.Warnings = append(doc.Warnings, parse.Problem{Message: inBody(problem)})
	}
	for linked, n := range body.Links {
		doc.Links[linked] += n
	}
	if repository != "" {
		doc.Links[repository]++ // so a saved reply shows whose it is, though no note has a link
	}
	return nil
}

// Bodies returns the text of each version in a reply that Read has taken.
func Bodies(reply string) map[string]string {
	releases, _ := decode([]byte(reply)) // Read has reported any error
	bodies := map[string]string{}
	for _, r := range releases {
		bodies[r.version.String()] += r.Body + "\n"
	}
	return bodies
}

// PublicationDays returns the day, in UTC, on which each version in a reply was published, and the repository that the reply is of, or "".
func PublicationDays(reply string) (days map[string]string, repository string, err error) {
	p, err := productsOf(reply, "")
	days = map[string]string{}
	for _, r := range p.chosen {
		if _, repository = r.home(); !r.PublishedAt.IsZero() {
			days[r.version.String()] = r.PublishedAt.UTC().Format(time.DateOnly)
		}
	}
	return days, repository, err
}
