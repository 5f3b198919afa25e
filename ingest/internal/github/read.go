package github

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/changelogdb/changelogdb/ingest/internal/parse"
	"github.com/changelogdb/changelogdb/schema"
)

// A tagged release is one whose tag holds a version.
type tagged struct {
	release
	version schema.Version
}

// Read returns what the releases of one product say. Without a tagPrefix, that is
// the product whose tags are bare versions, or else the only one.
func Read(reply, tagPrefix string, opts parse.Options) (*parse.Document, error) {
	releases, err := decode([]byte(reply))
	if err != nil {
		return nil, err
	}
	products, unversioned := byProduct(releases)
	product, err := choose(products, joinRenamed(products, tagPrefix))
	if err != nil {
		return nil, err
	}

	doc := &parse.Document{Links: map[string]int{}}
	warn := func(format string, args ...any) {
		doc.Warnings = append(doc.Warnings, parse.Problem{Message: fmt.Sprintf(format, args...)})
	}
	if tagPrefix == "" && len(products) > 1 {
		others := maps.Clone(products)
		delete(others, product)
		warn("the releases of other products are left out, such as %s; --tag-prefix picks one, or with v the bare versions", examples(others))
	}
	unversioned = slices.DeleteFunc(unversioned, func(tag string) bool { return !strings.HasPrefix(strings.ToLower(tag), product) })
	if len(unversioned) > 0 {
		warn("releases whose tags are no versions are left out: %d, such as %.60q", len(unversioned), slices.Min(unversioned))
	}

	tagOf := map[schema.Version]string{}
	for _, r := range products[product] {
		if first, repeated := tagOf[r.version]; repeated {
			// The same tag comes twice when a release is published between the requests for two pages.
			if first != r.Tag {
				warn("%s is left out, since %s is the same version", r.Tag, first)
			}
			continue
		}
		tagOf[r.version] = r.Tag
		if err := add(doc, r, opts); err != nil {
			return nil, err
		}
	}
	return doc, nil
}

// add reads one release into doc. Lines count from the top of its body, so problems name its tag.
func add(doc *parse.Document, r tagged, opts parse.Options) error {
	inBody := func(p parse.Problem) parse.Problem {
		return parse.Problem{Message: fmt.Sprintf("%s, line %d: %s", r.Tag, max(p.Line, 1), p.Message)}
	}
	opts.Server = r.enterpriseServer()
	body, err := parse.Body(strings.ReplaceAll(r.Body, "\x00", "\uFFFD"), r.version, opts) // Postgres has no NUL
	if problem, ok := errors.AsType[parse.Problem](err); ok {
		return errors.New(inBody(problem).Message)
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
		doc.Warnings = append(doc.Warnings, inBody(problem))
	}
	for repository, n := range body.Links {
		doc.Links[repository] += n
	}
	if repository := r.repository(); repository != "" {
		doc.Links[repository]++ // so a saved reply shows whose it is, though no note has a link
	}
	return nil
}

// byProduct sorts releases by what stands before the version in their tags, and then newest first.
func byProduct(releases []release) (products map[string][]tagged, unversioned []string) {
	products = map[string][]tagged{}
	for _, r := range releases {
		prefix, version, ok := parse.SplitTag(r.Tag)
		if !ok {
			unversioned = append(unversioned, r.Tag)
			continue
		}
		product := productName(prefix)
		products[product] = append(products[product], tagged{r, version})
	}
	for _, list := range products {
		slices.SortStableFunc(list, func(a, b tagged) int {
			if a.version == b.version {
				return strings.Compare(b.Tag, a.Tag)
			}
			return b.version.Compare(a.version)
		})
	}
	return products, unversioned
}

const separators = "-_/@. "

// productName is "api" for the prefixes "api", "api/" and "api/v", and "" for "v".
func productName(prefix string) string {
	prefix = strings.ToLower(prefix)
	if withoutV, hadV := strings.CutSuffix(prefix, "v"); hadV {
		if endsInWord := withoutV != "" && strings.TrimRight(withoutV, separators) == withoutV; !endsInWord {
			prefix = withoutV
		}
	}
	return strings.TrimRight(prefix, separators)
}

func choose(products map[string][]tagged, tagPrefix string) (string, error) {
	product := productName(tagPrefix)
	switch {
	case len(products[product]) > 0:
		return product, nil
	case len(products) == 0:
		return "", errors.New("nothing to load: there is no published release whose tag holds a version")
	case tagPrefix != "":
		return "", fmt.Errorf("no tag is %q followed by a version; the tags are like %s", tagPrefix, examples(products))
	case len(products) > 1:
		return "", fmt.Errorf("it holds the releases of several products, such as %s; pick one with --tag-prefix", examples(products))
	}
	return slices.Collect(maps.Keys(products))[0], nil
}

// examples names the newest tag of each of the first few products.
func examples(products map[string][]tagged) string {
	const most = 8
	var tags []string
	for _, product := range slices.Sorted(maps.Keys(products))[:min(len(products), most)] {
		tags = append(tags, products[product][0].Tag)
	}
	return strings.Join(tags, ", ")
}

// Bodies returns the text of each version in a reply that Read has taken.
func Bodies(reply string) map[string]string {
	releases, _ := decode([]byte(reply)) // Read has reported any error
	bodies := map[string]string{}
	for _, r := range releases {
		if _, version, ok := parse.SplitTag(r.Tag); ok {
			bodies[version.String()] += r.Body + "\n"
		}
	}
	return bodies
}
