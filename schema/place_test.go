package schema

import (
	"slices"
	"testing"
)

func TestPlaces(t *testing.T) {
	want := []struct {
		version           string
		order, minorOrder int64
	}{
		{"v1.28.0-0", 1_028_0000_0001, 1_028_0000_0000},
		{"v1.28.0-alpha.1", 1_028_0000_1001, 1_028_0000_0000},
		{"v1.28.0-alpha.x", 1_028_0000_1500, 1_028_0000_0000},
		{"v1.28.0-next.3", 1_028_0000_2500, 1_028_0000_0000},
		{"v1.28.0-next.12", 1_028_0000_2501, 1_028_0000_0000},
		{"v1.28.0-rc.1", 1_028_0000_3001, 1_028_0000_0000},
		{"v1.28.0-rc.1.1", 1_028_0000_3002, 1_028_0000_0000},
		{"v1.28.0-rc.2", 1_028_0000_3003, 1_028_0000_0000}, // its own number is taken
		{"v1.28.0-snapshot", 1_028_0000_4000, 1_028_0000_0000},
		{"v1.28.3", 1_028_0003_9000, 1_028_0000_0000},
		{"v1.28.3+fips", 1_028_0003_9001, 1_028_0000_0000},
		{"v1.28.3.1", 1_028_0003_9002, 1_028_0000_0000},
		{"v1.28.20310615", 1_028_9000_9000, 1_028_0000_0000},
		{"v1.1015.0", 1_999_5000_9000, 1_999_5000_9000},
		{"v1.1015.1", 1_999_5000_9001, 1_999_5000_9000},
		{"v20310615.0.0", 90000_000_0000_9000, 90000_000_0000_9000},
	}
	var releases []Version
	for _, w := range slices.Backward(want) {
		v, err := ParseVersion(w.version)
		if err != nil {
			t.Fatal(err)
		}
		releases = append(releases, v)
	}
	for i, got := range Places(releases) {
		if w := want[i]; got.Version.String() != w.version || got.Order != w.order || got.MinorOrder != w.minorOrder {
			t.Errorf("got %s at %d in %d, want %v", got.Version, got.Order, got.MinorOrder, w)
		}
	}
}
