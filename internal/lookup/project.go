// Package lookup finds, among names that exist, what a person meant. It knows no database.
package lookup

import (
	"fmt"
	"slices"
	"strings"
)

// Project returns the full name of a project that was typed as OWNER/NAME, or as
// NAME alone where only one is called that. If there is none, it returns "".
func Project(typed string, projects []string) (string, error) {
	typed = strings.ToLower(strings.TrimSpace(typed))
	if slices.Contains(projects, typed) {
		return typed, nil
	}
	var called []string
	for _, project := range projects {
		if _, name, _ := strings.Cut(project, "/"); name == typed {
			called = append(called, project)
		}
	}
	switch len(called) {
	case 0:
		return "", nil
	case 1:
		return called[0], nil
	}
	return "", fmt.Errorf("%s could be %s; give the full name", typed, strings.Join(called, " or "))
}
