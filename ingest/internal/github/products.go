package github

import (
	"slices"
	"strconv"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/source"
	"github.com/changelogdb/changelogdb/schema"
)

// joinRenamed takes a list of prefixes, "v,kettle-", for those of one product whose tags have
// changed. It files all their releases under one prefix of the list, which it returns.
func joinRenamed(products map[string][]tagged, prefixes string) string {
	list := strings.Split(prefixes, ",")
	first := productName(strings.TrimSpace(list[0]))
	for _, prefix := range list[1:] {
		if other := productName(strings.TrimSpace(prefix)); other != first && len(products[other]) > 0 {
			products[first] = append(products[first], products[other]...)
			delete(products, other)
		}
	}
	return strings.TrimSpace(list[0])
}

// LeftOut returns the tags, by version, that go on from a product's newest release under another prefix.
// They are higher, no more than one major higher, and published later. A product that was tagged in a
// numbering of its own before then, as a chart or an API module is, has none.
func LeftOut(reply, tagPrefix string) map[string]string {
	releases, _ := decode([]byte(reply)) // Read has reported any error
	products, _ := byProduct(releases)
	chosen, err := choose(products, joinRenamed(products, tagPrefix))
	if err != nil {
		return nil
	}
	newest := slices.MaxFunc(products[chosen], func(a, b tagged) int { return a.version.Compare(b.version) })
	isOurs := map[schema.Version]bool{}
	for _, r := range products[chosen] {
		isOurs[r.version] = true
	}
	hasOwnNumbering := func(r tagged) bool { return !isOurs[r.version] && r.PublishedAt.Before(newest.PublishedAt) }

	tags := map[string]string{}
	for _, others := range products {
		if slices.ContainsFunc(others, hasOwnNumbering) {
			continue
		}
		goesOn := slices.ContainsFunc(others, func(r tagged) bool { return majorOf(r.version)-majorOf(newest.version) <= 1 })
		for _, r := range others {
			if earlier := tags[r.version.String()]; goesOn && r.version.Compare(newest.version) > 0 {
				tags[r.version.String()] = source.Storable(max(earlier, r.Tag))
			}
		}
	}
	return tags
}

func majorOf(v schema.Version) int {
	major, _, _ := strings.Cut(string(v.Minor()), ".")
	number, _ := strconv.Atoi(major) // a version starts with a number
	return number
}
