package kubernetes

import (
	"fmt"
	"maps"
	"slices"

	"github.com/changelogdb/changelogdb/schema"
)

// CheckIsOurs returns an error if a changelog is surely another project's, given
// how many of its PRs link to each repository, and its releases.
func CheckIsOurs(links map[string]int, releases []schema.Version) error {
	for _, repository := range slices.Sorted(maps.Keys(links)) {
		if links[repository] > links[schema.Kubernetes] {
			return fmt.Errorf("its PRs are in %s, not in Kubernetes; load it with --project %[1]s", repository)
		}
	}
	for _, release := range releases {
		if !release.IsZero() && release.Major() == 0 {
			return fmt.Errorf("it has the release %s, so it is not Kubernetes'; name its repository with --project OWNER/NAME", release)
		}
	}
	return nil
}
