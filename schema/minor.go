package schema

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// A Minor is the first two numbers of a version, as the database spells them: "1.28".
// The empty Minor stands for none.
type Minor string

var minorPattern = lazyregexp.New(`^v?` + versionNumber + `\.` + versionNumber + `(?:\.x)?$`)

// ParseMinor reads "1.28", "v1.28" or "1.28.x".
func ParseMinor(s string) (Minor, error) {
	m := minorPattern.FindStringSubmatch(strings.ToLower(strings.TrimSpace(s)))
	if m == nil {
		return "", fmt.Errorf("%q is not a minor such as 1.28", s)
	}
	return newMinor(atoi(m[1]), atoi(m[2])), nil
}

func newMinor(major, number int) Minor { return Minor(fmt.Sprintf("%d.%d", major, number)) }

// First returns v1.28.0 for 1.28.
func (m Minor) First() Version {
	major, number, _ := strings.Cut(string(m), ".")
	return Version{major: atoi(major), minor: atoi(number), valid: m != ""}
}

// Next returns 1.10 for 1.9.
func (m Minor) Next() Minor {
	first := m.First()
	return newMinor(first.major, first.minor+1)
}

// Previous returns 1.9 for 1.10.
func (m Minor) Previous() Minor { return MinorAt(m.Order() - OneMinor) }

// Compare sorts 1.9 before 1.10.
func (m Minor) Compare(other Minor) int {
	a, b := m.First(), other.First()
	return cmp.Or(a.major-b.major, a.minor-b.minor)
}
