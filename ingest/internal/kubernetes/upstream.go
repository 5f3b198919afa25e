// Package kubernetes holds what is particular to Kubernetes among projects: where
// it publishes its files, and the words of its changelogs. It is pure.
package kubernetes

import (
	"errors"
	"slices"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

const (
	rawURL  = "https://raw.githubusercontent.com/"
	codeURL = rawURL + "kubernetes/kubernetes/"

	// It is master's, since a tag lacks its own section, and a release branch the later corrections.
	changelogsURL = codeURL + "master/CHANGELOG/"
)

// The addresses of the files that each have all of their kind.
const (
	IndexURL        = changelogsURL + "README.md"
	DatesURL        = rawURL + "endoflife-date/release-data/main/releases/kubernetes.json"
	APIsURL         = rawURL + "FairwindsOps/pluto/master/versions.yaml"
	FeatureGatesURL = codeURL + "master/test/compatibility_lifecycle/reference/versioned_feature_list.yaml"
	KEPsURL         = "https://storage.googleapis.com/k8s-keps/keps.json"
	AdvisoriesURL   = "https://vuln.go.dev/vulndb.zip"
)

// Module is the path of its Go module, by which advisories name it.
const Module = "k8s.io/kubernetes"

var (
	changelogLink = lazyregexp.New(`\]\((?:[^()\s]*/)?(CHANGELOG-\d+\.\d+\.md)\)`)
	changelogName = lazyregexp.New(`^CHANGELOG-(\d+\.\d+)\.md$`)
)

// Changelogs returns the names of the changelogs that the index links to, oldest first.
func Changelogs(index string) (names []string, err error) {
	for _, m := range changelogLink.FindAllStringSubmatch(index, -1) {
		names = append(names, m[1])
	}
	if names == nil {
		return nil, errors.New("expected links to files such as CHANGELOG-1.30.md, and found none")
	}
	slices.SortFunc(names, func(a, b string) int { return MinorOf(a).Compare(MinorOf(b)) })
	return slices.Compact(names), nil
}

// MinorOf returns 1.30 for CHANGELOG-1.30.md, and "" for a name of another form.
func MinorOf(changelog string) schema.Minor {
	if m := changelogName.FindStringSubmatch(changelog); m != nil {
		return schema.Minor(m[1])
	}
	return ""
}

// ChangelogURL returns the address of a changelog that the index lists.
func ChangelogURL(name string) string { return changelogsURL + name }

// SupportURL returns the address of the support dates of Kubernetes, or of a vendor's.
func SupportURL(page string) string {
	return rawURL + "endoflife-date/endoflife.date/master/products/" + page + ".md"
}

// SiteMain is the branch of the site that has the manual of the newest minor.
const SiteMain = "main"

// ReleaseBranch returns the branch that has a minor's code, and its manual once the next minor is out.
func ReleaseBranch(minor schema.Minor) string { return "release-" + string(minor) }

// SwaggerURL returns the address of the description of a minor's APIs.
func SwaggerURL(minor schema.Minor) string {
	return codeURL + minor.First().String() + "/api/openapi-spec/swagger.json"
}

// PageURL returns the address of a page of the reference, on a branch of the site.
func PageURL(branch, file string) string {
	manual := rawURL + "kubernetes/website/" + branch + "/content/en/docs/reference/"
	switch file {
	case "metrics.md":
		return manual + "instrumentation/" + file
	case "labels-annotations-taints.md":
		return manual + "labels-annotations-taints/_index.md"
	}
	return manual + "command-line-tools-reference/" + file
}

// GateListURLs returns the places where a minor's branch may have its list of gates, the newer first. Older minors have none.
func GateListURLs(minor schema.Minor) []string {
	const first, file = "1.32", "/versioned_feature_list.yaml"
	if minor.Compare(first) < 0 {
		return nil
	}
	tests := codeURL + ReleaseBranch(minor) + "/test/"
	return []string{tests + "compatibility_lifecycle/reference" + file, tests + "featuregates_linter/test_data" + file}
}
