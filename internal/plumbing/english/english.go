// Package english words the counts and lists in messages.
package english

import (
	"fmt"
	"strings"
)

// Count returns "1 row" or "3 rows".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// List names at most so many items, and counts the rest: "a, b and 3 more".
func List[T any](items []T, most int) string {
	var names []string
	for _, item := range items[:min(len(items), most)] {
		names = append(names, fmt.Sprint(item))
	}
	list := strings.Join(names, ", ")
	if more := len(items) - most; more > 0 {
		return fmt.Sprintf("%s and %d more", list, more)
	}
	return list
}
