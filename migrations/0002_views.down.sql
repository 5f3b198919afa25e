DROP FUNCTION changelog.listed_between;
DROP VIEW
    changelog.bi_loads, changelog.bi_cve_releases, changelog.bi_releases, changelog.bi_change_release_sigs,
    changelog.bi_change_releases, changelog.bi_change_sigs, changelog.bi_changes,
    changelog.dependency_details, changelog.cve_fixes, changelog.change_authors, changelog.listings,
    changelog.change_details, changelog.entry_details;
DROP FUNCTION changelog.semver_key, changelog.changes_between, changelog.changes_in, changelog.contains;
