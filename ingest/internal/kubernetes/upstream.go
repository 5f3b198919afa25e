// Package kubernetes holds what is particular to Kubernetes among projects: where
// it publishes its files, and the words of its changelogs. It is pure.
package kubernetes

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
)

const (
	// It is master's, since a tag lacks its own section, and a release branch the later corrections.
	changelogsURL = "https://raw.githubusercontent.com/kubernetes/kubernetes/master/CHANGELOG/"

	// IndexURL is the address of the page that lists the changelogs.
	IndexURL = changelogsURL + "README.md"

	// DatesURL is the address of the dates of its releases.
	DatesURL = "https://raw.githubusercontent.com/endoflife-date/release-data/main/releases/kubernetes.json"
)

var changelogLink = regexp.MustCompile(`\]\((?:[^()\s]*/)?(CHANGELOG-\d+\.\d+\.md)\)`)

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

const (
	draftsURL           = "https://raw.githubusercontent.com/kubernetes/sig-release/master/releases/"
	firstMinorWithDraft = 21
)

var changelogOfMinor = regexp.MustCompile(`^CHANGELOG-1\.(\d+)\.md$`)

// DraftLabelsURL returns the address of the labels that the release team drafts for
// the .0 of a changelog's minor, or "" for a minor from before there were any.
func DraftLabelsURL(changelog string) string {
	m := changelogOfMinor.FindStringSubmatch(changelog)
	if m == nil {
		return ""
	}
	if minor, _ := strconv.Atoi(m[1]); minor < firstMinorWithDraft {
		return ""
	}
	return fmt.Sprintf("%srelease-1.%s/release-notes/release-notes-draft.json", draftsURL, m[1])
}

var draftFolder = regexp.MustCompile(`(?:^|/)(release-\d+\.\d+/)release-notes/[^/]+$`)

// LabelsFolder returns the folder that tells a label file from the others, which
// upstream all calls the same. It is empty for a file that its base name tells apart.
func LabelsFolder(location string) string {
	if m := draftFolder.FindStringSubmatch(location); m != nil {
		return m[1]
	}
	return ""
}
