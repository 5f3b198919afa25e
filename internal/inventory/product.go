package inventory

import (
	"path"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/profile"
)

// ownProgram returns the program that a project makes, which is taken to have
// the name of its repository. Kubernetes has several, and for it that is nobody.
func ownProgram(project string) program {
	if project == "" || len(profile.Of(project).Programs) > 0 {
		return nobody
	}
	return program(strings.ToLower(path.Base(project)))
}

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

// program returns the program that a command or an image is.
func (r *reader) program(command string) program {
	name := command[strings.LastIndexAny(command, `/\`)+1:]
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
