package github

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/schema"
)

// products are the releases of a repository, by what stands before the version in their tags.
type products struct {
	name        string               // of the chosen one
	chosen      []release            // newest first
	others      map[string][]release // by name
	unversioned []string             // the tags that hold no version
}

// productsOf picks one product of a reply: that of a prefix, or of a list of them for one whose tags
// have changed, "v,kettle-". Without any, it is the product whose tags are bare versions, or else the only one.
func productsOf(reply, tagPrefix string) (p products, err error) {
	releases, err := decode([]byte(reply))
	if err != nil {
		return p, err
	}
	slices.SortStableFunc(releases, func(a, b release) int { return cmp.Or(b.version.Compare(a.version), strings.Compare(b.Tag, a.Tag)) })
	p.others = map[string][]release{}
	for _, r := range releases {
		if r.version.IsZero() {
			p.unversioned = append(p.unversioned, r.Tag)
		} else {
			p.others[r.product] = append(p.others[r.product], r)
		}
	}
	if names := slices.Collect(maps.Keys(p.others)); tagPrefix == "" && len(names) == 1 {
		p.choose(names[0])
	}
	for prefix := range strings.SplitSeq(tagPrefix, ",") {
		p.choose(productName(strings.TrimSpace(prefix)))
	}
	switch {
	case p.chosen != nil:
		return p, nil
	case len(p.others) == 0:
		return p, errors.New("nothing to load: there is no published release whose tag holds a version")
	case tagPrefix != "":
		return p, fmt.Errorf("no tag is %q followed by a version; the tags are like %s", tagPrefix, p.examples())
	}
	return p, fmt.Errorf("it holds the releases of several products, such as %s; for their notes, pick one with --tag-prefix", p.examples())
}

func (p *products) choose(name string) {
	if p.chosen == nil {
		p.name = name
	}
	p.chosen = append(p.chosen, p.others[name]...)
	delete(p.others, name)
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

// examples names the newest tag of each of the first few other products.
func (p products) examples() string {
	const most = 8
	var tags []string
	for _, name := range slices.Sorted(maps.Keys(p.others))[:min(len(p.others), most)] {
		tags = append(tags, p.others[name][0].Tag)
	}
	return strings.Join(tags, ", ")
}

// leftOut returns the tags, by version, that go on from the chosen product's newest release under another prefix.
// They are higher, no more than one major higher, and published later. A product that was tagged in a
// numbering of its own before then, as a chart or an API module is, has none.
func (p products) leftOut() map[string]string {
	newest := slices.MaxFunc(p.chosen, func(a, b release) int { return a.version.Compare(b.version) })
	isOurs := map[schema.Version]bool{}
	for _, r := range p.chosen {
		isOurs[r.version] = true
	}
	hasOwnNumbering := func(r release) bool { return !isOurs[r.version] && r.PublishedAt.Before(newest.PublishedAt) }
	goesOn := func(r release) bool { return r.version.Major() <= newest.version.Major()+1 }

	tags := map[string]string{}
	for _, other := range p.others {
		if slices.ContainsFunc(other, hasOwnNumbering) || !slices.ContainsFunc(other, goesOn) {
			continue
		}
		for _, r := range other {
			if r.version.Compare(newest.version) > 0 {
				tags[r.version.String()] = source.Storable(max(tags[r.version.String()], r.Tag))
			}
		}
	}
	return tags
}
