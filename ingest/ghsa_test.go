package ingest_test

import "testing"

func TestAGHSAInANoteCountsAsACVEDoes(t *testing.T) {
	t.Parallel()
	db := loaded(t, ofKettle(file(t, "CHANGELOG.md", `
## 1.1.1
This release fixes GHSA-2222-cccc-ffff, and much else.

- Lock the lid (GHSA-2222-CCCC-FFFF) (#1)
- Seal the spout, see https://github.com/advisories/GHSA-3333-cccc-ffff (#2)
- Kettles are not affected by GHSA-4444-cccc-ffff (#3)
- Fix CVE-2099-5555 (GHSA-5555-cccc-ffff) and CVE-2099-6666 (GHSA-6666-cccc-ffff) (#4)
- Fix [a leak of steam](https://github.com/advisories/GHSA-7777-cccc-ffff) (#6)
- Explain [an old leak](https://github.com/advisories/GHSA-8888-cccc-ffff) (#7)
## 1.1.0
## 1.0.1
- Fix CVE-2099-3333 (GHSA-3333-cccc-ffff) (#5)
## 1.0.0
`)))
	const fixed = "SELECT cve FROM changelog.bi_cve_releases WHERE version = 'v1.1.1' ORDER BY 1"
	db.Want(t, fixed, "CVE-2099-3333", "CVE-2099-5555", "CVE-2099-6666", "GHSA-2222-cccc-ffff", "GHSA-7777-cccc-ffff")
	db.Want(t, "SELECT status, fixed_in, title FROM changelog.open_cves('acme/kettle', 'v1.1.0') WHERE cve LIKE 'GHSA-2%'",
		"fixed in a later patch|v1.1.1|Lock the lid (GHSA-2222-CCCC-FFFF)")
}
