CREATE OR REPLACE VIEW changelog.bi_cve_minors AS
SELECT p.name AS project, c.cve, c.minor, c.minor_order, c.status, c.fixed_in, c.rating, c.score, c.title
FROM changelog.projects p, changelog.cves_by_minor(p.name) AS c;

COMMENT ON VIEW changelog.bi_cve_minors IS 'One row for each CVE and loaded minor: where that minor stands. Across minors, count distinct cve.';
COMMENT ON COLUMN changelog.bi_cve_minors.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_cve_minors.cve IS 'CVE-2024-5321; or another id, such as a GHSA, if it has no CVE.';
COMMENT ON COLUMN changelog.bi_cve_minors.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.bi_cve_minors.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.bi_cve_minors.status IS 'fixed, by a release of this minor; inherited, if it branched after a fix; no fix, if its newest release has the CVE, or is only probably fixed; unknown, if its record names no releases; or not affected.';
COMMENT ON COLUMN changelog.bi_cve_minors.fixed_in IS 'The first release of this minor with the fix: its .0 where that is inherited. NULL without one.';
COMMENT ON COLUMN changelog.bi_cve_minors.rating IS 'Low, Medium, High or Critical. NULL for most CVEs, which no source rates, so a filter on it drops them.';
COMMENT ON COLUMN changelog.bi_cve_minors.score IS 'The CVSS score; NULL for a CVE with no block.';
COMMENT ON COLUMN changelog.bi_cve_minors.title IS 'The title of its block or record, or else the text of the note.';
