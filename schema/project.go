package schema

import (
	"fmt"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// Kubernetes is the default project.
const Kubernetes = "kubernetes/kubernetes"

var projectPattern = lazyregexp.New(`^[a-z0-9_.-]+/[a-z0-9_.-]+$`)

// ParseProject reads a project's GitHub repository, "owner/name". It returns
// it in lower case, since GitHub ignores the case.
func ParseProject(s string) (string, error) {
	name := strings.ToLower(strings.TrimSpace(s))
	if len(name) > 200 || !projectPattern.MatchString(name) {
		return "", fmt.Errorf("%q is not a project: give its repository as OWNER/NAME, such as %s", s, Kubernetes)
	}
	return name, nil
}
