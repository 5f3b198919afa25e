package inventory

import (
	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// signs are how content that has names looks, outside a comment, in whatever language it stands.
var signs = []struct {
	content      string
	ofKubernetes bool
	word         string // a part of each match
	pattern      *lazyregexp.Regexp
}{
	{"a manifest", false, "ersion", lazyregexp.New(`(?im)^[^#\n]*\bapi_?version["'\\]*\s*[:=][\s"'\\]*[\w.-]+/v\d`)},
	{"a query", false, "expr", lazyregexp.New(`(?m)^[^#\n]*\bexpr["'\\]*\s*[:=].*\b[a-z]+_[a-z_]+[\[{]`)},
	{"feature gates", true, "ates", lazyregexp.New(`(?m)^[^#\n]*(?i:feature[-_]?gates)\W+[A-Z][A-Za-z0-9]+\W+(?i:true|false)`)},
	{"a command line", true, "kube", lazyregexp.New(`(?m)^[^#\n]*\b(?:kubelet|kube-(?:apiserver|controller-manager|scheduler|proxy))(?:\.exe)?["',\s\\^]+--\w+-\w`)},
}

// seemsToHold says what a file that gave no name looks to have, or nothing.
func seemsToHold(s string, own program) string {
	for _, sign := range signs {
		if (own == nobody || !sign.ofKubernetes) && matchesNear(s, sign.word, sign.pattern) {
			return "it seems to hold " + sign.content
		}
	}
	return ""
}
