package inventory

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
)

// buildAll does as Kustomize would with each file that no other takes in, and returns the images that then run.
func buildAll(files []*file) (images []Image) {
	isTakenIn := map[*file]bool{}
	for _, f := range files {
		for _, ref := range f.references {
			isTakenIn[ref.file] = true
		}
	}
	built := map[*file][]Image{}
	byPath := func(a, b *file) int { return cmp.Compare(a.realPath, b.realPath) }
	for _, f := range slices.SortedFunc(slices.Values(files), byPath) {
		if !isTakenIn[f] {
			images = append(images, build(f, built)...)
		}
	}
	return images
}

// build returns the images of one file. Several overlays may take in one base, and each give it a tag of its own.
func build(f *file, built map[*file][]Image) []Image {
	if images, isBuilt := built[f]; isBuilt || f == nil {
		return images
	}
	built[f] = nil // for a loop
	images := slices.Clone(f.images)
	for _, ref := range f.references {
		if ref.file != nil && ref.file.isComponent {
			ref.file.retag(images)
		}
		images = append(images, build(ref.file, built)...)
	}
	f.retag(images)
	built[f] = lists.Distinct(images)
	return built[f]
}

// A retag is an entry of a Kustomization's images, which changes those that have its name.
type retag struct {
	line                          int
	name, newName, newTag, digest string
}

func (f *file) retag(images []Image) {
	for _, t := range f.retags {
		for i, image := range images {
			if repository, _ := SplitImage(image.Reference); repository == t.name {
				images[i] = Image{f.path, t.line, cmp.Or(t.newName, t.name) + t.version(image)}
			}
		}
	}
}

// version returns what follows the repository in an image that t has changed.
func (t retag) version(image Image) string {
	switch {
	case t.newTag != "":
		return ":" + t.newTag
	case t.digest != "": // it takes the place of the tag
		return "@" + t.digest
	}
	return strings.TrimPrefix(image.Reference, t.name)
}
