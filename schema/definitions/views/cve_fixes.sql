CREATE OR REPLACE VIEW changelog.cve_fixes AS
SELECT p.name AS project, fix.cve, fix.version, changelog.minor(fix.version) AS minor, fix.version_order, fix.evidence, fix.change_id
FROM changelog.projects p
CROSS JOIN LATERAL (
    SELECT b.cve, v.version, v.version_order, 'block' AS evidence, NULL::bigint AS change_id
    FROM changelog.advisory_blocks b
    JOIN changelog.versions v ON v.id = b.version_id
    WHERE v.project_id = p.id
    UNION ALL
    SELECT cve, version, changelog.version_order(version), 'fixed-list', NULL
    FROM (
        SELECT b.cve, named.version
        FROM changelog.advisory_blocks b
        JOIN changelog.versions v ON v.id = b.version_id
        CROSS JOIN unnest(b.fixed_versions || v.version) AS named (version)
        WHERE v.project_id = p.id
        GROUP BY b.cve, named.version
        HAVING NOT bool_or(named.version = v.version)
    ) AS without_a_block
    UNION ALL
    SELECT DISTINCT named.cve, v.version, v.version_order, 'note', named.change_id
    FROM (
        SELECT m.name AS cve, e.version_id, e.change_id
        FROM changelog.mentions m
        JOIN changelog.entries e ON e.id = m.entry_id
        WHERE e.project_id = p.id AND m.type = 'cve' AND m.name LIKE 'CVE-%' AND e.kind <> 'known-issue' AND m.name <> ALL (e.cited_cves)
            AND e.text ILIKE '%cve-%' -- for the sake of entries_naming_cves
        UNION ALL
        SELECT changelog.usual_id(p.id, m.name), e.version_id, e.change_id
        FROM changelog.mentions m
        JOIN changelog.entries e ON e.id = m.entry_id
        WHERE e.project_id = p.id AND m.type = 'cve' AND m.name LIKE 'GHSA-%' AND e.kind <> 'known-issue' AND m.name <> ALL (e.cited_cves)
    ) AS named
    LEFT JOIN changelog.versions v ON v.id = named.version_id
    UNION ALL
    SELECT DISTINCT r.cve, r.fixed, r.fixed_order, 'record', NULL::bigint
    FROM changelog.advisory_ranges r
    WHERE r.project_id = p.id AND r.fixed_order IS NOT NULL
) AS fix;

COMMENT ON VIEW changelog.cve_fixes IS 'One row for each sign that a release fixes a CVE. A Fixed Versions list or a record may name a release that is not loaded.';
COMMENT ON COLUMN changelog.cve_fixes.project IS 'kubernetes/kubernetes.';
COMMENT ON COLUMN changelog.cve_fixes.cve IS 'CVE-2024-5321; or another id, such as a GHSA, if it has no CVE.';
COMMENT ON COLUMN changelog.cve_fixes.version IS 'v1.28.3; NULL where the input does not say. Sort by version_order.';
COMMENT ON COLUMN changelog.cve_fixes.minor IS '1.28. Sort by minor_order or version_order.';
COMMENT ON COLUMN changelog.cve_fixes.version_order IS 'Sorts as the versions do.';
COMMENT ON COLUMN changelog.cve_fixes.evidence IS 'block: the release has a block for the CVE. fixed-list: a block names the release as fixed. record: an OSV record does. note: a note names the CVE, and does not merely cite it.';
COMMENT ON COLUMN changelog.cve_fixes.change_id IS 'The change. Stable unless changes merge or split.';
