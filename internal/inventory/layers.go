package inventory

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// A retag is an entry of a Kustomization's images, which changes those of all that it takes in.
type retag struct {
	file                  string
	line                  int
	name, newName, newTag string
}

func (t retag) apply(image Image) Image {
	name, _, _ := strings.Cut(image.Reference, "@")
	if colon := strings.LastIndexByte(name, ':'); colon > strings.LastIndexByte(name, '/') {
		name = name[:colon]
	}
	if name != t.name {
		return image
	}
	version := image.Reference[len(name):]
	if t.newTag != "" {
		version = ":" + t.newTag
	}
	return Image{t.file, t.line, cmp.Or(t.newName, name) + version}
}

// A layer is one file, as a part of what Kustomize builds.
type layer struct {
	hasContent bool // it gave a name, or takes in another
	images     []Image
	retags     []retag
	takesIn    []string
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
	for _, path := range slices.Sorted(maps.Keys(all)) {
		if !isTakenIn[path] {
			images = append(images, all.build(path, map[string]bool{})...)
		}
	}
	return images
}

func (all layers) build(path string, seen map[string]bool) []Image {
	if seen[path] {
		return nil
	}
	seen[path] = true
	images := slices.Clone(all[path].images)
	for _, inner := range all[path].takesIn {
		images = append(images, all.build(inner, seen)...)
	}
	for _, t := range all[path].retags {
		for i := range images {
			images[i] = t.apply(images[i])
		}
	}
	return images
}
