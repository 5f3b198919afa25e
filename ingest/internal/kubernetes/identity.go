package kubernetes

import (
	"fmt"
	"maps"
	"slices"

	"github.com/changelogdb/changelogdb/schema"
)

// Signs are what shows whose changelog a file is, where no one has said.
type Signs struct {
	FileName     string
	Product      string         // the name before the version in its headings or its file's name, in lower case
	Links        map[string]int // how many of its PRs link to each repository
	Releases     []schema.Version
	HasSIGSuffix bool
	HasDates     bool // in its release headings, as Kubernetes' never have
}

// CheckNotForeign returns an error if the changelog is surely another project's.
func (s Signs) CheckNotForeign() error {
	for _, repository := range slices.Sorted(maps.Keys(s.Links)) {
		if s.Links[repository] > s.Links[schema.Kubernetes] {
			return fmt.Errorf("its PRs are in %s, not in Kubernetes; load it with --project %[1]s", repository)
		}
	}
	for _, release := range s.Releases {
		if release.Major() == 0 {
			return fmt.Errorf("it has the release %s, so it is not Kubernetes'; name its repository with --project OWNER/NAME", release)
		}
	}
	return nil
}

// LookOurs reports whether anything speaks for the changelog being Kubernetes'.
func (s Signs) LookOurs() bool {
	if s.Links[schema.Kubernetes] > 0 {
		return true
	}
	// The projects around Kubernetes use its generator and its names for files.
	namesAnother := !slices.Contains([]string{"", "kubernetes", "k8s"}, s.Product)
	hasAnotherMajor := slices.ContainsFunc(s.Releases, func(v schema.Version) bool { return v.Major() != 1 })
	if namesAnother || hasAnotherMajor {
		return false
	}
	isFiledLikeOurs := changelogOfMinor.MatchString(s.FileName) && !s.HasDates
	return s.HasSIGSuffix || isFiledLikeOurs
}
