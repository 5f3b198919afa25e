package markdown

import (
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

var (
	// Hugo's {{< ref "page.md" >}}, which stands where an address would
	pageReference = lazyregexp.New(`\{\{[<%] *(?:rel)?ref +"?([^\s"{}]*)"? *[>%]}}`)
	// GitHub's [!WARNING], which it shows as the title of a box
	alert = lazyregexp.New(`(?i)\[!(note|tip|important|warning|caution)]`)
	// Hugo's {{% alert %}} and its end, MDX's {/* comment */}, and the lines around a Docusaurus box
	wrapper = lazyregexp.New(`(?m)\{\{[<%] */?(?:alert|note|warning|tip|notice|hint|admonition|callout)\b[^{}]*}}|\{/\*.*?\*/}|^ *:::(?:[a-z]+)?`)
)

// WithoutTemplates returns source without the tags that a site's generator would replace.
func WithoutTemplates(source string) string {
	if strings.Contains(source, "[!") {
		source = alert.ReplaceAllString(source, "$1:")
	}
	if !strings.Contains(source, "{") && !strings.Contains(source, ":::") {
		return source
	}
	return wrapper.ReplaceAllString(pageReference.ReplaceAllString(source, "$1"), "")
}
