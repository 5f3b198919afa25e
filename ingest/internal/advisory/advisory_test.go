package advisory

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestJudge(t *testing.T) {
	main := Tie{Module: "example.org/gong"}
	part := func(path string) Tie { return Tie{Module: main.Module + path, IsPart: true} }
	vanity := Tie{Module: main.Module, Family: main.Module}
	likely, shows := vanity, part("/client")
	likely.IsLikely = true
	shows.Family, shows.Shows = main.Module, true
	const past = "v0.9.0 v1.5.0 v2.45.0 v3.5.0 v3.5.2 v3.11.0"

	for _, tc := range []struct {
		name, releases string
		ranges, others []Range // of the record that is judged, and of another
		want           string
	}{
		{"the main module", past, []Range{{Tie: main, Fixed: "v3.6.1"}}, nil, "..v3.6.1"},
		{"a namesake", past, []Range{{Tie: vanity, Fixed: "v3.5.2"}}, nil, "not ours"},
		{"a namesake on the owner's host", past, []Range{{Tie: likely, Fixed: "v3.5.2"}}, nil, "not ours, doubt until 2100-12-31"},
		{"one that another record shows", past, []Range{{Tie: vanity, Fixed: "v3.5.2"}}, []Range{{Tie: shows}}, "..v3.5.2"},
		{"a part with the project's major", past, []Range{{Tie: part("/server/v3"), Fixed: "v3.7.1"}}, nil, "..v3.7.1"},
		{"a part that names a release", past, []Range{{Tie: part("/api"), Fixed: "v3.5.9"}}, []Range{{Tie: part("/api"), Fixed: "v3.5.2"}}, "..v3.5.9"},
		{"a part with its own versions", past, []Range{{Tie: part("/api"), Fixed: "v1.5.0"}}, []Range{{Tie: part("/api"), Fixed: "v1.8.0"}}, "doubt until 2100-12-31"},
		{"and no fix", past, []Range{{Tie: part("/api"), Introduced: "v0.2.0"}}, nil, "doubt"},
		{"a major packed into the minor", past, []Range{{Tie: main, Fixed: "v0.305.2"}, {Tie: main, Introduced: "v0.306.0", Fixed: "v0.311.3"}}, nil, "..v3.5.2, v3.6.0..v3.11.3"},
		{"and the major before", past, []Range{{Tie: main, Introduced: "v0.45.2"}}, []Range{{Tie: main, Fixed: "v0.311.3"}}, "v2.45.2.."},
		{"and its own v0 and v1", past, []Range{{Tie: main, Fixed: "v0.9.0"}, {Tie: main, Introduced: "v1.0.0"}}, []Range{{Tie: main, Fixed: "v0.311.3"}}, "..v0.9.0, v1.0.0..v3.0.0"},
		{"a project that is at 0.305", "v0.305.0", []Range{{Tie: main, Fixed: "v0.305.2"}}, nil, "..v0.305.2"},
		{"a module that stays at v0", past, []Range{{Tie: main, Fixed: "v0.20.1"}}, nil, "..v0.20.1, doubt until 2100-12-31"},
		{"a module with no tags", "v0.9.0", []Range{{Tie: main, Fixed: "v0.0.0-20990319175635-0123456789ab"}}, nil, "doubt until 2099-03-19"},
		{"beside the releases", past, []Range{{Tie: main, Fixed: "v0.311.2", BesideReleases: true}, {Tie: main, Fixed: "v3.5.2"}}, nil, "..v3.5.2"},
		{"only commits", past, []Range{{Tie: main, Unreadable: "only commits", HasCommitFix: true}}, nil, "doubt until 2100-12-31"},
	} {
		v := Judge([]Record{{ID: "GO-2099-0001", Ranges: tc.ranges}, {Ranges: tc.others}}, strings.Fields(tc.releases))[0]
		var got []string
		if !v.IsOurs {
			got = append(got, "not ours")
		}
		for _, r := range v.Ranges {
			got = append(got, fmt.Sprintf("%s..%s%s", r.Introduced, r.end(), r.Below))
		}
		if v.Doubt != "" {
			got = append(got, strings.TrimSuffix("doubt until "+v.FixedBy.Format(time.DateOnly), " until 0001-01-01"))
		}
		if strings.Join(got, ", ") != tc.want {
			t.Errorf("%s: got %q, want %q", tc.name, got, tc.want)
		}
	}
}
