package names

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

func splitMinor(minor string) (major, number int) {
	first, second, _ := strings.Cut(minor, ".")
	major, _ = strconv.Atoi(first) // a minor is two numbers
	number, _ = strconv.Atoi(second)
	return major, number
}

// NextMinor returns 1.10 for 1.9.
func NextMinor(minor string) string {
	major, number := splitMinor(minor)
	return fmt.Sprintf("%d.%d", major, number+1)
}

// CompareMinors sorts 1.9 before 1.10.
func CompareMinors(a, b string) int {
	aMajor, aNumber := splitMinor(a)
	bMajor, bNumber := splitMinor(b)
	return cmp.Or(aMajor-bMajor, aNumber-bNumber)
}
