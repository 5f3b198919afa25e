CREATE OR REPLACE VIEW changelog.bi_cve_first_fixes AS
SELECT DISTINCT ON (project, cve, minor)
    project, cve, minor, minor_order, version AS fixed_in, version_order, released_on, evidence, rating, score, title, shipped_on
FROM changelog.bi_cve_releases
ORDER BY project, cve, minor, evidence = 'note', version LIKE '%-%', version_order;

COMMENT ON VIEW changelog.bi_cve_first_fixes IS 'One row for each CVE and minor that fixes it, as the question cves lists them. Across minors, count distinct cve. Without the project''s advisories, it has only the CVEs and GHSAs that notes name.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.cve IS 'CVE-2024-5321; or another id, such as a GHSA, if it has no CVE.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.fixed_in IS 'The first release of this minor that fixes it. An advisory counts before a note, and a final release before a pre-release. It is a pre-release where the .0 omits the note; for patches only, join bi_releases and keep is_patch.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.released_on IS 'The date of this release; NULL if it is not loaded, and for most pre-releases. To date a CVE, use shipped_on.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.evidence IS 'What says that this release fixes it: block, fixed-list, record or note.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.rating IS 'Low, Medium, High or Critical. NULL for most CVEs, which no source rates, so a filter on it drops them.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.score IS 'The CVSS score; NULL for a CVE with no block.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.title IS 'The title of its block or record, or else the text of the note.';
COMMENT ON COLUMN changelog.bi_cve_first_fixes.shipped_on IS 'The day of the first final release of any minor to fix the CVE, loaded or not; the same on all its rows. NULL if none has a date.';
