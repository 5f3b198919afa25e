package parse

import "testing"

func TestReleasesInOtherForms(t *testing.T) {
	checkForms(t, outlineOf, []form{
		{"channels", "", "## edge-31.2.1\n- a\n## edge-31.1.1\n- b\n## stable-1.2.0\n- c", "v31.2.1[a] v31.1.1[b] v1.2.0[c]"},
		{"changes since the newest", "", "## Changes since v1.2.0\n- a\n## v1.2.0\n- b", "[a] v1.2.0[b]"},
		{"changes since another", "", "## Changes since v1.2.5\n- a\n## v1.2.0\n- b", "[a] v1.2.0[b] !2"},
		{"a guide for those who come from before", "upgrades.md", "## pre `v1.2.0`\n- a\n## Upgrading from before 1.1\n- b", "[v1.2.0:a v1.1.0:b]"},
		{"buried, in its place", "", "## 1.3.0\n- a\n#### Winter edition (1.2.0)\n- b\n## 1.1.0\n- c", "v1.3.0[a b] v1.1.0[c] !3"},
		{"buried, with a date", "", "## 1.3.0\n- a\n\nShipped on 2099-01-02 as 1.2.0\n- b", "v1.3.0[a Shipped on 2099-01-02 as 1.2.0 b] !4"},
		{"a sentence about a release", "", "## 1.3.0\n- a\n\nThe last one is kept at 1.2.0\n## 1.1.0\n- b", "v1.3.0[a The last one is kept at 1.2.0] v1.1.0[b]"},
		{"a tool's version is out of place", "", "## 1.3.0\n#### Go 1.22.1\n- a\n## 1.1.0\n- b", "v1.3.0[a] v1.1.0[b]"},
	})
}

func TestLabelsAndFactsOfARelease(t *testing.T) {
	checkForms(t, detailsOf, []form{
		{"an empty list of breaking changes", "", "## 1.2.0\nBreaking changes:\n\nOther noteworthy changes:\n\n- a", `v1.2.0 6:other[]"a"`},
		{"a label that names the release before", "", "## 1.2.0\nBreaking backward compatibility from v1.1\n\n- a", `v1.2.0 4:other[breaking]"a"`},
		{"a label ends the one before", "", "## 1.2.0\nBreaking changes:\n- a\n\nFixes and improvements since v1.1:\n- b", `v1.2.0 3:other[breaking]"a" 6:other[]"b"`},
		{"a credit above its paragraph", "", "## 1.2.0\n[#12](https://github.com/acme/kettle/pull/12).\nThe lid has moved.", `v1.2.0 2:other[]"The lid has moved."`},
		{
			"a list of facts", "", "# 1.2.0\n## Reference\n* Release date: `2099-01-02`\n* Image (Hub): `hub.example/acme/kettle:v1.2.0`\n## Fixes\n* a",
			`v1.2.0 2099-01-02 6:bug[]"a"`,
		},
		{"pointers to the manual", "", "## 1.2.0\n### Upgrading\nPlease consult the upgrade [documentation](/up).\n\nInstructions for upgrading to 1.2.0 can be found [here](/up).", "v1.2.0"},
	})
}
