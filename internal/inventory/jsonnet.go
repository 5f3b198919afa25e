package inventory

import "github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"

const inJsonnet = "Jsonnet with manifests; check its output"

const (
	// outsideComment is the start of a line, up to any comment.
	outsideComment = `(?m)^(?:[^#/\n]|/[^/*\n])*?`
	// quotedVersion is written out or interpolated. A cloud's API versions, which are dates, do not match.
	quotedVersion = `\\?["'](?:(?:[\w.-]+/)?v\d|[^"'\n]*[$%])`
)

var (
	jsonnetVersion = lazyregexp.New(outsideComment + `\bapiVersion["'\\]*\s*:+\s*(?:` + quotedVersion + `|[\w$(])`)
	// libraryObject is how k8s-libsonnet names a kind, as in k.batch.v1beta1.cronJob.
	libraryObject = lazyregexp.New(outsideComment + `\w\.\w+\.v\d+(?:(?:alpha|beta)\d+)?\.[a-z]`)
)

// jsonnet reads what it can, which need not be valid as anything else. Only a manifest in it is a gap.
func (r *reader) jsonnet(t text) {
	r.anyFile(t)
	r.asText = ""
	if jsonnetVersion.MatchString(t.s) || libraryObject.MatchString(t.s) {
		r.asText = inJsonnet
	}
}
