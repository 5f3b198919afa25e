package schema

import (
	"slices"
	"testing"
)

func TestParseMinor(t *testing.T) {
	for typed, want := range map[string]Minor{"1.28": "1.28", "V1.09.X": "1.9", "1.28.3": "", "1": "", "": ""} {
		if got, err := ParseMinor(" " + typed); got != want || (err == nil) != (want != "") {
			t.Errorf("%q gives %q and %v, want %q", typed, got, err, want)
		}
	}
}

func TestMinorsCountAsNumbers(t *testing.T) {
	nine := Minor("1.9")
	if nine.Next() != "1.10" || nine.First().String() != "v1.9.0" {
		t.Errorf("1.9 starts with %s, and is followed by %s", nine.First(), nine.Next())
	}
	sorted := []Minor{"", "1.9", "1.10", "2.0"}
	if !slices.IsSortedFunc(sorted, Minor.Compare) || nine.Compare("1.10") == 0 {
		t.Errorf("%q are out of order", sorted)
	}
}
