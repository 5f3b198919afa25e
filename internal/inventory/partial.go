package inventory

import (
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// Why a file that is valid in its own language does not show all that it stands for.
const (
	lfsPointer  = "a Git LFS pointer; run git lfs pull"
	onePage     = "one page of a longer list"
	inTerraform = "Terraform with manifests that cannot be read"
	inJsonnet   = "Jsonnet with manifests; check its output"
)

// isOnePage reports whether a document is a list of which the API server has more.
func isOnePage(root *node) bool {
	return root.has("items") && root.scalar("metadata", "continue") != ""
}

const (
	// outsideComment is the start of a line of Terraform or Jsonnet, up to any comment.
	outsideComment = `(?m)^(?:[^#/\n]|/[^/*\n])*?`
	// versionKey is followed by its value. Terraform's own api_version is that of a credential plugin.
	versionKey = `\bapiVersion["'\\]*\s*`
	// quotedVersion is written out or interpolated. A cloud's API versions, which are dates, do not match.
	quotedVersion = `\\?["'](?:(?:[\w.-]+/)?v\d|[^"'\n]*[$%])`
)

var (
	terraformVersion = lazyregexp.New(outsideComment + versionKey + `(?:[=:]\s*` + quotedVersion + `|=\s*[a-z(])`)
	// terraformReference is the version of another object, such as a scaleTargetRef, which does not count.
	terraformReference = lazyregexp.New(`(?:Ref|References|\btarget)"?\s*[=:][\s\[]*\{[^{}]*?\bapiVersion`)
	// providerObject is a resource whose API version the provider chooses, and whose fields have other names.
	providerObject = lazyregexp.New(`(?m)^\s*resource\s+"(kubernetes_\w+)"`)

	jsonnetVersion = lazyregexp.New(outsideComment + versionKey + `:+\s*(?:` + quotedVersion + `|[\w$(])`)
	// libraryObject is how k8s-libsonnet names a kind, as in k.batch.v1beta1.cronJob.
	libraryObject = lazyregexp.New(outsideComment + `\w\.\w+\.v\d+(?:(?:alpha|beta)\d+)?\.[a-z]`)
)

// hasUnreadManifest reports whether Terraform declares an object that is not among the names found in it.
func hasUnreadManifest(terraform text, found []Name) bool {
	for _, m := range terraform.matches(providerObject) {
		if m[1].s != "kubernetes_manifest" {
			return true
		}
	}
	hasAPI := map[int]bool{}
	for _, n := range found {
		hasAPI[n.Line] = hasAPI[n.Line] || n.Type == schema.TypeAPI
	}
	isReference := map[int]bool{}
	for _, m := range terraform.matches(terraformReference) {
		isReference[m[0].line()] = true
	}
	for _, m := range terraform.matches(terraformVersion) {
		if line := m[0].line(); !hasAPI[line] && !isReference[line] {
			return true
		}
	}
	return false
}

func jsonnetHasManifest(s string) bool {
	return jsonnetVersion.MatchString(s) || libraryObject.MatchString(s)
}
