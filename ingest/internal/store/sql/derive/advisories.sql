-- One advisory for each CVE that has a block or a record, and the ranges that each of those gives.

CREATE TEMP TABLE project_blocks ON COMMIT DROP AS
SELECT v.version, v.version_order, b.*
FROM changelog.advisory_blocks b JOIN changelog.versions v ON v.id = b.version_id
WHERE v.project_id = (SELECT project_id FROM run);

-- Each record, once for each of its CVEs. A record with none goes by its own id.
CREATE TEMP TABLE named_records ON COMMIT DROP AS
SELECT coalesce(named.cve, record_id) AS cve, a.*, j.is_ours, j.doubt, j.fixed_by
FROM judged_records j
JOIN changelog.source_advisories a USING (source_id, record_id)
LEFT JOIN unnest(a.cves) AS named (cve) ON true;

CREATE TEMP TABLE project_records ON COMMIT DROP AS SELECT * FROM named_records WHERE is_ours;

CREATE TEMP TABLE new_doubts ON COMMIT DROP AS
SELECT DISTINCT ON (cve) (SELECT project_id FROM run), cve, cve || aliases AS ids, doubt AS reason, fixed_by
FROM named_records
WHERE doubt IS NOT NULL
ORDER BY cve, fixed_by DESC NULLS FIRST, record_id;

CREATE TEMP TABLE record_ranges ON COMMIT DROP AS
SELECT
    r.cve, r.record_id, range.module, range.introduced, range.fixed, range.last_affected, range.below,
    coalesce(nullif(concat_ws(', ',
        '>= ' || range.introduced, '< ' || coalesce(range.fixed, range.below), '<= ' || range.last_affected
    ), ''), 'all versions') AS affected,
    CASE WHEN NOT range.fix_is_no_release THEN coalesce(v.version_order, changelog.version_order(range.fixed)) END AS fixed_order
FROM project_records r
JOIN judged_ranges range USING (record_id)
LEFT JOIN changelog.versions v ON v.project_id = (SELECT project_id FROM run) AND v.version = range.fixed;

CREATE TEMP TABLE new_ranges ON COMMIT DROP AS
SELECT
    (SELECT project_id FROM run), cve,
    row_number() OVER (
        PARTITION BY cve ORDER BY evidence, record_id, module COLLATE "C", changelog.semver_key(introduced) NULLS FIRST, affected COLLATE "C"
    )::int AS position,
    evidence, record_id, module, affected, introduced, fixed, last_affected, below, fixed_order
FROM (
    SELECT cve, 'record' AS evidence, record_id, module, affected, introduced, fixed, last_affected, below, fixed_order FROM record_ranges
    UNION
    SELECT cve, 'block', NULL, NULL, line, introduced, NULL, last_affected, below, NULL
    FROM project_blocks JOIN affected_ranges ON line = ANY (affected)
) AS ranges;

-- The words are those of the highest release that carries a block, else of the first record.
CREATE TEMP TABLE new_advisories ON COMMIT DROP AS
WITH blocks AS (
    SELECT DISTINCT ON (cve) * FROM project_blocks ORDER BY cve, version_order DESC
), records AS (
    SELECT
        cve, array_agg(record_id ORDER BY record_id) AS ids,
        (array_agg(summary ORDER BY record_id))[1] AS summary, (array_agg(details ORDER BY record_id))[1] AS details,
        (array_agg(url ORDER BY url IS NULL, record_id))[1] AS url,
        (array_agg(rating ORDER BY rating IS NULL, score DESC NULLS LAST, record_id))[1] AS rating,
        (array_agg(vector ORDER BY vector IS NULL, score DESC NULLS LAST, record_id))[1] AS vector, max(score) AS score
    FROM project_records
    GROUP BY cve
), aliases AS (
    SELECT cve, array_agg(DISTINCT alias ORDER BY alias) AS ids FROM project_records, unnest(aliases) AS alias WHERE alias <> cve GROUP BY cve
), fixes AS (
    SELECT cve, array_agg(version ORDER BY changelog.semver_key(version), version) AS fixed_in
    FROM (
        SELECT cve, version FROM project_blocks
        UNION SELECT cve, unnest(fixed_versions) FROM project_blocks
        UNION SELECT cve, fixed FROM record_ranges WHERE fixed_order IS NOT NULL
    ) AS named
    GROUP BY cve
)
SELECT
    (SELECT project_id FROM run), cve AS id, coalesce(nullif(b.title, ''), r.summary, '') AS title,
    coalesce(b.rating, r.rating) AS rating, coalesce(b.score, r.score) AS score, coalesce(b.vector, r.vector) AS vector,
    coalesce(fixes.fixed_in, '{}') AS fixed_in, coalesce(b.affected, '{}') AS affected, coalesce(b.fixed, '{}') AS fixed,
    coalesce(b.description, r.details) AS description, coalesce(r.ids, '{}') AS records, coalesce(aliases.ids, '{}') AS aliases, r.url
FROM blocks b
FULL JOIN records r USING (cve)
LEFT JOIN aliases USING (cve)
LEFT JOIN fixes USING (cve);

SELECT changelog.replace_rows('changelog.advisories', 'new_advisories', 'project_id = (SELECT project_id FROM run)');
SELECT changelog.replace_rows('changelog.advisory_ranges', 'new_ranges', 'project_id = (SELECT project_id FROM run)');
SELECT changelog.replace_rows('changelog.advisory_doubts', 'new_doubts', 'project_id = (SELECT project_id FROM run)');
