package inventory

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
)

// A retag is an entry of a Kustomization's images, which changes those of all that it takes in.
type retag struct {
	file                          string
	line                          int
	name, newName, newTag, digest string
}

// apply changes the images that have its name.
func (t retag) apply(images []Image) {
	for i, image := range images {
		repository, _ := SplitImage(image.Reference)
		if repository != t.name {
			continue
		}
		version := strings.TrimPrefix(image.Reference, repository)
		if t.newTag != "" {
			version = ":" + t.newTag
		} else if t.digest != "" { // it takes the place of the tag
			version = "@" + t.digest
		}
		images[i] = Image{t.file, t.line, cmp.Or(t.newName, repository) + version}
	}
}

// A layer is one file, as a part of what Kustomize builds.
type layer struct {
	hasContent  bool // it gave a name, or takes in another
	isComponent bool // its retags also change what was taken in before it
	images      []Image
	retags      []retag
	takesIn     []string
}

// layers are the files that were read, by their real paths.
type layers map[string]*layer

// images returns those that run once each outermost Kustomization is built.
func (all layers) images() []Image {
	isTakenIn := map[string]bool{}
	for _, l := range all {
		for _, path := range l.takesIn {
			isTakenIn[path] = true
		}
	}
	var images []Image
	built := map[string][]Image{}
	for _, path := range slices.Sorted(maps.Keys(all)) {
		if !isTakenIn[path] {
			images = append(images, all.build(path, built)...)
		}
	}
	return images
}

// build returns the images of one file. Several overlays may take in one base, and each give it a tag of its own.
func (all layers) build(path string, built map[string][]Image) []Image {
	if images, isBuilt := built[path]; isBuilt {
		return images
	}
	built[path] = nil // for a loop
	images := slices.Clone(all[path].images)
	for _, inner := range all[path].takesIn {
		if all[inner].isComponent {
			all[inner].retag(images)
		}
		images = append(images, all.build(inner, built)...)
	}
	all[path].retag(images)
	built[path] = lists.Distinct(images)
	return built[path]
}

func (l *layer) retag(images []Image) {
	for _, t := range l.retags {
		t.apply(images)
	}
}
