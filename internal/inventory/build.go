package inventory

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
)

// An output is what Kustomize makes of one file.
type output struct {
	images  []Image
	objects []*object
}

// A builder builds each file once. Several overlays may take in one base, and each change it in its own way.
type builder struct {
	subject Subject
	named   map[string][]*object // of all files
	built   map[*file]output
}

// buildAll does as Kustomize would with each file that no other takes in.
// That gives patches their names, and it returns the images that then run.
func buildAll(subject Subject, files []*file) (images []Image) {
	b := builder{subject, map[string][]*object{}, map[*file]output{}}
	isTakenIn := map[*file]bool{}
	for _, f := range files {
		for _, ref := range f.references {
			isTakenIn[ref.file] = true
		}
		for _, o := range f.objects {
			b.named[o.name] = append(b.named[o.name], o)
		}
	}
	byPath := func(a, b *file) int { return cmp.Compare(a.realPath, b.realPath) }
	for _, f := range slices.SortedFunc(slices.Values(files), byPath) {
		if !isTakenIn[f] {
			images = append(images, b.build(f).images...)
		}
	}
	return images
}

func (b builder) build(f *file) output {
	if out, isBuilt := b.built[f]; isBuilt || f == nil {
		return out
	}
	b.built[f] = output{} // for a loop
	out := output{slices.Clone(f.images), slices.Clone(f.objects)}
	for _, ref := range f.references {
		if ref.file != nil && ref.file.isComponent {
			b.change(out, ref.file)
		}
		inner := b.build(ref.file)
		out.images = append(out.images, inner.images...)
		if !ref.isPatch {
			out.objects = append(out.objects, inner.objects...)
		}
	}
	b.change(out, f)
	b.built[f] = output{lists.Distinct(out.images), lists.Distinct(out.objects)}
	return b.built[f]
}

// change applies the patches and the images of a Kustomization.
func (b builder) change(out output, by *file) {
	for _, p := range by.patches {
		b.apply(p, by, out.objects)
	}
	for _, t := range by.retags {
		for i, image := range out.images {
			if repository, _ := SplitImage(image.Reference); repository == t.name {
				out.images[i] = Image{by.path, t.line, cmp.Or(t.newName, t.name) + t.version(image)}
			}
		}
	}
}

// A retag is an entry of a Kustomization's images, which changes those that have its name.
type retag struct {
	line                          int
	name, newName, newTag, digest string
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
