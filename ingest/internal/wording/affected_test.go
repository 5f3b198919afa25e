package wording

import "testing"

func TestAffectedRange(t *testing.T) {
	for _, want := range []Range{
		{Line: "gong v1.70.0 - v1.70.9", Introduced: "v1.70.0", LastAffected: "v1.70.9"},
		{Line: "Gong v1.70 to 1.71", Introduced: "v1.70.0", Below: "v1.72.0"},
		{Line: "gong v1.72.0-rc.1", Introduced: "v1.72.0-rc.1", LastAffected: "v1.72.0-rc.1"},
		{Line: "gong <= v1.70.3", LastAffected: "v1.70.3"},
		{Line: "gong <= v1.70.?", Below: "v1.71.0"},
		{Line: "gong < 1.70", Below: "v1.70.0"},
		{Line: "gong, bell >= v1.8.0", Introduced: "v1.8.0"},
		{Line: "gong before v1.70.3"},
		{Line: "any gong"},
	} {
		if got := AffectedRange(want.Line); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}
