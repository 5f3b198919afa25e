package kubernetes

import (
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

const (
	codeURL = "https://raw.githubusercontent.com/kubernetes/kubernetes/"
	siteURL = "https://raw.githubusercontent.com/kubernetes/website/"
	manual  = "/content/en/docs/reference/"

	// SiteMain is the branch of the site that has the manual of the newest minor.
	SiteMain = "main"
)

// ReleaseBranch returns the branch that has a minor's code, and its manual once the next minor is out.
func ReleaseBranch(minor string) string { return "release-" + minor }

// MinorOf returns 1.30 for CHANGELOG-1.30.md.
func MinorOf(changelog string) string {
	return strings.TrimSuffix(strings.TrimPrefix(changelog, "CHANGELOG-"), ".md")
}

// ReferenceURL returns the address of a file of a minor's reference, given the site's branch for that minor.
func ReferenceURL(minor, branch, file string) string {
	switch file {
	case "swagger.json":
		return codeURL + "v" + minor + ".0/api/openapi-spec/" + file
	case "metrics.md":
		return siteURL + branch + manual + "instrumentation/" + file
	case "labels-annotations-taints.md":
		return siteURL + branch + manual + "labels-annotations-taints/_index.md"
	}
	return siteURL + branch + manual + "command-line-tools-reference/" + file
}

// GatePageURL returns the address of the manual's page of a gate.
func GatePageURL(gate string) string {
	return siteURL + SiteMain + manual + "command-line-tools-reference/feature-gates/" + gate + ".md"
}

// GateListURLs returns the places where a minor's branch may have its list of gates, the newer first. Older minors have none.
func GateListURLs(minor string) []string {
	const first, file = "1.32", "/versioned_feature_list.yaml"
	if schema.Minor(minor).Compare(first) < 0 {
		return nil
	}
	tests := codeURL + ReleaseBranch(minor) + "/test/"
	return []string{tests + "compatibility_lifecycle/reference" + file, tests + "featuregates_linter/test_data" + file}
}
