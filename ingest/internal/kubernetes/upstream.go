// Package kubernetes holds what is particular to Kubernetes among projects: where
// it publishes its files, and the words of its changelogs. It is pure.
package kubernetes

import (
	"cmp"
	"errors"
	"slices"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

const (
	// It is master's, since a tag lacks its own section, and a release branch the later corrections.
	changelogsURL = "https://raw.githubusercontent.com/kubernetes/kubernetes/master/CHANGELOG/"

	productsURL = "https://raw.githubusercontent.com/endoflife-date/endoflife.date/master/products/"

	// IndexURL is the address of the page that lists the changelogs.
	IndexURL = changelogsURL + "README.md"

	// DatesURL is the address of the dates of its releases.
	DatesURL = "https://raw.githubusercontent.com/endoflife-date/release-data/main/releases/kubernetes.json"

	// APIsURL is the address of the list of its deprecated and removed APIs, which Fairwinds keeps for Pluto.
	APIsURL = "https://raw.githubusercontent.com/FairwindsOps/pluto/master/versions.yaml"

	// FeatureGatesURL is the address of the list of its feature gates.
	FeatureGatesURL = "https://raw.githubusercontent.com/kubernetes/kubernetes/master/test/compatibility_lifecycle/reference/versioned_feature_list.yaml"

	// KEPsURL is the address of the list of its enhancement proposals.
	KEPsURL = "https://storage.googleapis.com/k8s-keps/keps.json"

	// SupportURL is the address of the dates until which its minors are supported.
	SupportURL = productsURL + "kubernetes.md"

	// AdvisoriesURL is the address of the whole Go vulnerability database.
	AdvisoriesURL = "https://vuln.go.dev/vulndb.zip"

	// Module is the path of its Go module, by which advisories name it.
	Module = "k8s.io/kubernetes"
)

var changelogLink = lazyregexp.New(`\]\((?:[^()\s]*/)?(CHANGELOG-\d+\.\d+\.md)\)`)

// Changelogs returns the names of the changelogs that the index links to, oldest first.
func Changelogs(index string) ([]string, error) {
	var names []string
	for _, m := range changelogLink.FindAllStringSubmatch(index, -1) {
		names = append(names, m[1])
	}
	if len(names) == 0 {
		return nil, errors.New("expected links to files such as CHANGELOG-1.30.md, and found none")
	}
	// By length first, which puts 1.9 before 1.10.
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })
	return slices.Compact(names), nil
}

// ChangelogURL returns the address of a changelog that the index lists.
func ChangelogURL(name string) string { return changelogsURL + name }

// VendorSupportURL returns the address of a vendor's support dates.
func VendorSupportURL(page string) string { return productsURL + page + ".md" }
