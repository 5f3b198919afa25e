package schema

import (
	"slices"
	"strings"
)

// A SIG is the lower-case slug of a special interest group, such as
// "api-machinery". The set is open.
type SIG string

var sigSpellings = map[string]SIG{
	"apimachinery":  "api-machinery",
	"ibm-cloud":     "ibmcloud",
	"multi-cluster": "multicluster",
	"networking":    "network",
}

// ParseSIG returns the slug of a name however it is typed: "network",
// "SIG Network", "sig/network". It is empty if the name has no words.
func ParseSIG(name string) SIG {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
	// What stands before "SIG" is a slip, as in "API SIG API Machinery".
	for i, word := range slices.Backward(words) {
		if word == "sig" {
			words = words[i+1:]
			break
		}
	}
	slug := strings.Join(words, "-")
	if sig, ok := sigSpellings[slug]; ok {
		return sig
	}
	return SIG(slug)
}
