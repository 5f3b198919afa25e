package inventory

import (
	"slices"
	"strings"
)

// isNamed reports whether the name of a command or an image has each word of the
// program's. For tea-brewer, brewer-tea-controller has them and teactl does not.
func (p program) isNamed(name string) bool {
	isSeparator := func(c rune) bool { return c == '-' || c == '_' }
	words := strings.FieldsFunc(name, isSeparator)
	for word := range strings.FieldsFuncSeq(string(p), isSeparator) {
		if !slices.Contains(words, word) {
			return false
		}
	}
	return p != nobody
}

// isIn reports whether the name of a chart, an object or a domain has each word of the program's, even
// run together: teapot.example.org has those of tea-pot. The chart of tea-provider-aws is just tea.
func (p program) isIn(name string) bool {
	if p == nobody {
		return false
	}
	stem, _, _ := strings.Cut(string(p), "-provider-")
	for word := range strings.SplitSeq(stem, "-") {
		if !strings.Contains(name, word) {
			return false
		}
	}
	return true
}

// program returns the program that a command or an image is.
func (r *reader) program(command string) program {
	name := strings.TrimSpace(command[strings.LastIndexAny(command, `/\`)+1:])
	if r.own != nobody && r.own.isNamed(strings.TrimSuffix(name, ".exe")) {
		return r.own
	}
	return kubernetesProgram(name)
}

// isOwn reports whether a program is that of a project other than Kubernetes.
func (r *reader) isOwn(p program) bool { return p != nobody && p == r.own }

// wants reports whether a name can be the project's. The kubelet's flags are not judged by another project's notes.
func (r *reader) wants(n Name) bool {
	return r.own == nobody || n.Component == "" || n.Component == r.own.component()
}
