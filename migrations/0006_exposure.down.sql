DROP VIEW changelog.bi_cve_minors;
DROP FUNCTION changelog.cves_by_minor, changelog.support_on, changelog.lost_fixes, changelog.cves_closed, changelog.open_regressions, changelog.open_cves, changelog.loaded_release;
DROP VIEW changelog.support_dates;

CREATE OR REPLACE VIEW changelog.cve_fixes AS
SELECT p.name AS project, fix.cve, fix.version, changelog.minor(fix.version) AS minor, fix.version_order, fix.evidence, fix.change_id
FROM (
    SELECT v.project_id, b.cve, v.version, v.version_order, 'block' AS evidence, NULL::bigint AS change_id
    FROM changelog.advisory_blocks b
    JOIN changelog.versions v ON v.id = b.version_id
    UNION ALL
    SELECT a.project_id, a.id, listed, changelog.version_order(listed), 'fixed-list', NULL
    FROM changelog.advisories a, unnest(a.fixed_in) AS listed
    WHERE NOT EXISTS (
        SELECT FROM changelog.advisory_blocks b JOIN changelog.versions v ON v.id = b.version_id
        WHERE (v.project_id, b.cve, v.version) = (a.project_id, a.id, listed)
    )
    UNION ALL
    SELECT DISTINCT e.project_id, m.name, v.version, v.version_order, 'note', e.change_id
    FROM changelog.mentions m
    JOIN changelog.entries e ON e.id = m.entry_id
    LEFT JOIN changelog.versions v ON v.id = e.version_id
    WHERE m.type = 'cve' AND e.kind <> 'known-issue'
) AS fix
JOIN changelog.projects p ON p.id = fix.project_id;
COMMENT ON VIEW changelog.cve_fixes IS 'One row for each sign that a release fixes a CVE. A Fixed Versions list may name a release that is not loaded.';

CREATE OR REPLACE VIEW changelog.bi_cve_releases AS
SELECT DISTINCT ON (f.project, f.cve, f.version_order)
    f.project, f.cve, f.version, f.minor, f.version_order, changelog.version_order(f.minor) AS minor_order, v.released_on,
    f.evidence, a.rating, a.score, coalesce(a.title, c.text) AS title
FROM changelog.cve_fixes f
JOIN changelog.projects p ON p.name = f.project
LEFT JOIN changelog.versions v ON (v.project_id, v.version_order) = (p.id, f.version_order)
LEFT JOIN changelog.advisories a ON (a.project_id, a.id) = (p.id, f.cve)
LEFT JOIN changelog.changes c ON c.id = f.change_id
ORDER BY f.project, f.cve, f.version_order, f.evidence COLLATE "C", c.text COLLATE "C";

COMMENT ON COLUMN changelog.cve_fixes.evidence IS 'block: the release has a block for the CVE. fixed-list: a block names the release as fixed. note: a note names the CVE.';
COMMENT ON COLUMN changelog.bi_cve_releases.evidence IS 'block: the release has a block for the CVE. fixed-list: a block names the release as fixed. note: a note names the CVE.';
COMMENT ON COLUMN changelog.bi_cve_releases.title IS 'The title of its block, or else the text of the note.';
COMMENT ON COLUMN changelog.bi_releases.cves IS 'The CVEs that it fixes or names.';

-- Advisories keep only what blocks say.
DELETE FROM changelog.advisories a
WHERE NOT EXISTS (
    SELECT FROM changelog.advisory_blocks b JOIN changelog.versions v ON v.id = b.version_id
    WHERE (v.project_id, b.cve) = (a.project_id, a.id)
);
UPDATE changelog.advisories a
SET fixed_in = ARRAY(
    SELECT named
    FROM changelog.advisory_blocks b JOIN changelog.versions v ON v.id = b.version_id, unnest(b.fixed_versions || v.version) AS named
    WHERE (v.project_id, b.cve) = (a.project_id, a.id)
    GROUP BY named
    ORDER BY changelog.version_order(named)
)
WHERE records <> '{}';
ALTER TABLE changelog.advisories DROP records, DROP aliases, DROP url;
COMMENT ON TABLE changelog.advisories IS 'One row for each CVE that has a block, in the words of the highest release that carries it. cve_fixes also has those that only a note names.';
COMMENT ON COLUMN changelog.advisories.id IS 'CVE-2024-5321.';
COMMENT ON COLUMN changelog.advisories.title IS 'From its heading.';
COMMENT ON COLUMN changelog.advisories.fixed_in IS 'The releases that carry a block for it or that a Fixed Versions list names, in order.';
COMMENT ON COLUMN changelog.advisories.affected IS 'The Affected Versions list, as written.';

DROP TABLE changelog.stored_cve_fixes, changelog.advisory_ranges, changelog.source_advisories, changelog.source_support;
DELETE FROM changelog.sources WHERE kind IN ('advisories', 'support');
DELETE FROM changelog.source_kinds WHERE name IN ('advisories', 'support');

DROP INDEX changelog.entries_naming_cves, changelog.entries_bumping_modules;
CALL changelog.drop_view_column('entry_details', 'linked_by');
ALTER TABLE changelog.entries DROP cited_cves, DROP bumped_modules, DROP linked_by;
-- What those columns held is concluded again if they come back.
UPDATE changelog.projects SET rules_version = 0;
