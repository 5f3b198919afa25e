package kubernetes

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// Labels are published twice. The release team keeps a draft for each .0, which changes
// until that ships. The generator writes a file for each release, which never changes.

const (
	draftsURL           = "https://raw.githubusercontent.com/kubernetes/sig-release/master/releases/"
	firstMinorWithDraft = 20

	releasesURL = "https://dl.k8s.io/release/"

	// LabelsIndexURL is the address of the list of releases that have a label file.
	LabelsIndexURL = releasesURL + "release-notes-index.json"
)

var changelogOfMinor = lazyregexp.New(`^CHANGELOG-1\.(\d+)\.md$`)

// DraftLabelsURL returns the address of the draft for a changelog's minor, or "" if it is from before there were any.
func DraftLabelsURL(changelog string) string {
	m := changelogOfMinor.FindStringSubmatch(changelog)
	if m == nil {
		return ""
	}
	switch minor, _ := strconv.Atoi(m[1]); {
	case minor < firstMinorWithDraft:
		return ""
	case minor == firstMinorWithDraft: // the drafts got a folder of their own after the first
		return fmt.Sprintf("%srelease-1.%d/release-notes-draft.json", draftsURL, minor)
	default:
		return fmt.Sprintf("%srelease-1.%d/release-notes/release-notes-draft.json", draftsURL, minor)
	}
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
