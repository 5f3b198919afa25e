package kubernetes

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// Labels are published twice. The release team keeps a draft for each .0, which changes
// until that ships. The generator writes a file for each release, which never changes.

const releasesURL = "https://dl.k8s.io/release/"

// LabelsIndexURL is the address of the list of releases that have a label file.
const LabelsIndexURL = releasesURL + "release-notes-index.json"

// DraftLabelsURL returns the address of the draft for a minor, or "" if it is from before there were any.
func DraftLabelsURL(minor schema.Minor) string {
	const first, file = "1.20", "/release-notes-draft.json"
	folder := rawURL + "kubernetes/sig-release/master/releases/" + ReleaseBranch(minor)
	switch {
	case minor.Compare(first) < 0:
		return ""
	case minor == first: // the drafts got a folder of their own after the first
		return folder + file
	}
	return folder + "/release-notes" + file
}

const versionPattern = `\d+\.\d+\.\d+(?:-[a-z]+\.\d+)?`

var releaseTag = lazyregexp.New(`^v` + versionPattern + `$`)

// LabelledTags returns the tags in the list of label files. Its addresses are not used, since some are gs:// ones.
func LabelledTags(index string) ([]string, error) {
	errNoIndex := errors.New("expected a JSON object keyed by tags such as v1.30.0")
	var addresses map[string]json.RawMessage
	if err := json.Unmarshal([]byte(index), &addresses); err != nil {
		return nil, errNoIndex
	}
	tags := slices.DeleteFunc(slices.Sorted(maps.Keys(addresses)), func(tag string) bool { return !releaseTag.MatchString(tag) })
	if len(tags) == 0 && len(addresses) > 0 {
		return nil, errNoIndex
	}
	return tags, nil
}

// ReleaseLabelsURL returns the address of the label file of one release.
func ReleaseLabelsURL(tag string) string { return releasesURL + tag + "/release-notes.json" }

var (
	draftFolder   = lazyregexp.New(`(?:^|/)(release-\d+\.\d+)/(?:release-notes/[^/]+|release-notes-draft\.json)$`)
	releaseFolder = lazyregexp.New(`(?:^|/)v?(` + versionPattern + `)/release-notes\.json$`)
)

// LabelsFolder returns the folder that tells a label file from the others, which
// upstream all calls the same. It is empty for a file that its base name tells apart.
func LabelsFolder(location string) string {
	if m := draftFolder.FindStringSubmatch(location); m != nil {
		return m[1] + "/"
	}
	if m := releaseFolder.FindStringSubmatch(location); m != nil {
		return "v" + m[1] + "/"
	}
	return ""
}
