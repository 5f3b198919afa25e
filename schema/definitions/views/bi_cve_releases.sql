CREATE OR REPLACE VIEW changelog.bi_cve_releases AS
SELECT DISTINCT ON (p.name, f.cve, f.version_order)
    p.name AS project, f.cve, f.version, f.minor, f.version_order, changelog.version_order(f.minor) AS minor_order, v.released_on,
    f.evidence, a.rating, a.score, coalesce(a.title, e.text) AS title,
    first_value(shipped.day) OVER (PARTITION BY p.name, f.cve ORDER BY shipped.day IS NULL, f.evidence = 'note', shipped.day) AS shipped_on
FROM changelog.stored_cve_fixes f
JOIN changelog.projects p ON p.id = f.project_id
LEFT JOIN changelog.versions v ON (v.project_id, v.version_order) = (p.id, f.version_order)
-- What a pre-release fixes ships with its final release, and a release that is not loaded may still have a date.
LEFT JOIN changelog.versions final ON (final.project_id, final.version) = (p.id, split_part(f.version, '-', 1))
LEFT JOIN changelog.release_dates d ON (d.project_id, d.version) = (p.id, split_part(f.version, '-', 1))
CROSS JOIN LATERAL (SELECT coalesce(final.released_on, d.released_on) AS day) AS shipped
LEFT JOIN changelog.advisories a ON (a.project_id, a.id) = (p.id, f.cve)
-- A backport may bundle two fixes, so the words are the release's own.
LEFT JOIN changelog.entries e ON e.change_id = f.change_id AND e.version_id IS NOT DISTINCT FROM v.id
ORDER BY p.name, f.cve, f.version_order, f.evidence = 'note', f.evidence COLLATE "C",
    (SELECT count(*) = 0 FROM changelog.entry_prs WHERE entry_id = e.id), -- a note with a PR, before the release's introduction
    e.text COLLATE "C";

COMMENT ON VIEW changelog.bi_cve_releases IS 'One row for each CVE and release that fixes it. Across releases, count distinct cve.';
COMMENT ON COLUMN changelog.bi_cve_releases.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.bi_cve_releases.cve IS 'CVE-2024-5321; or another id, such as a GHSA, if it has no CVE.';
COMMENT ON COLUMN changelog.bi_cve_releases.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';
COMMENT ON COLUMN changelog.bi_cve_releases.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.bi_cve_releases.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.bi_cve_releases.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.bi_cve_releases.released_on IS 'The date of this release; NULL if it is not loaded, and for most pre-releases. To date a CVE, use shipped_on.';
COMMENT ON COLUMN changelog.bi_cve_releases.evidence IS 'block: the release has a block for the CVE. fixed-list: a block names the release as fixed. record: an OSV record does. note: a note names the CVE, and does not merely cite it.';
COMMENT ON COLUMN changelog.bi_cve_releases.rating IS 'Low, Medium, High or Critical. NULL for most CVEs, which no source rates, so a filter on it drops them.';
COMMENT ON COLUMN changelog.bi_cve_releases.score IS 'The CVSS score; NULL for a CVE with no block.';
COMMENT ON COLUMN changelog.bi_cve_releases.title IS 'The title of its block or record, or else the text of the note.';
COMMENT ON COLUMN changelog.bi_cve_releases.shipped_on IS 'The day of the first final release of any minor to fix the CVE, loaded or not; the same on all its rows. NULL if none has a date.';
