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

func jsonnetHasManifest(s string) bool {
	return jsonnetVersion.MatchString(s) || libraryObject.MatchString(s)
}
