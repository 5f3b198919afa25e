-- Writes the staged releases, and gives every release of the project its place.

ANALYZE run, staged_releases;

CREATE TEMP TABLE added_releases ON COMMIT DROP AS
SELECT r.* FROM staged_releases r
WHERE r.version IS NOT NULL AND NOT r.gone
    AND r.version NOT IN (SELECT version FROM changelog.versions WHERE project_id = (SELECT project_id FROM run));

-- Only a release that comes or goes can move the others.
CREATE TEMP TABLE to_place ON COMMIT DROP AS
SELECT version FROM changelog.versions
WHERE project_id = (SELECT project_id FROM run)
    AND (EXISTS (TABLE added_releases) OR EXISTS (SELECT FROM staged_releases WHERE gone AND version IS NOT NULL));

-- changelog.version_order has a place for v1.2.3 and its alphas, betas and release candidates.
-- Any other version takes the next free number after the one below it, and no less than its
-- floor, which keeps it among its own patch's numbers. So the order depends only on which releases
-- there are. It moves a usual version only where none is free: for rc.1.1, between rc.1 and rc.2.
CREATE TEMP TABLE placed ON COMMIT DROP AS
WITH names AS (
    TABLE to_place
    UNION ALL SELECT version FROM added_releases
    EXCEPT SELECT version FROM staged_releases WHERE gone
), parts AS MATERIALIZED (
    -- v1.2.3-rc.1+fips has the numbers 1, 2 and 3, the tag rc.1 and the build fips.
    SELECT
        version, string_to_array(substr(core, 2), '.')::bigint[] AS numbers,
        nullif(substr(without_build, length(core) + 2), '') AS tag, nullif(split_part(version, '+', 2), '') AS build,
        version ~ '^v[0-9]+[.][0-9]+[.][0-9]+(?:-(?:alpha|beta|rc)[.][0-9]{1,3})?$' AS is_usual
    FROM names, split_part(version, '+', 1) AS without_build, split_part(without_build, '-', 1) AS core
), tags AS MATERIALIZED (
    SELECT
        tag, changelog.semver_key('0.0.0-x.' || tag) AS tag_key,
        substring(tag FROM '^((?:alpha|beta|rc)[.][0-9]{1,3})(?:[.]|$)') AS usual_start
    FROM parts
    GROUP BY tag
), floors AS (
    SELECT
        version, numbers, tag,
        row_number() OVER (
            ORDER BY numbers, tag_key NULLS LAST, changelog.semver_key('0.0.0-x.' || build) NULLS FIRST, version
        ) AS nth,
        CASE
            -- Calendar versions have more digits than the formula has room for.
            WHEN numbers[1] > 89999 THEN changelog.version_order('90000.0.0')
            WHEN numbers[2] > 999 THEN changelog.version_order(numbers[1] || '.999.5000')
            WHEN numbers[3] > 9999 THEN changelog.version_order(numbers[1] || '.' || numbers[2] || '.9000')
            WHEN is_usual THEN changelog.version_order(version)
            WHEN tag IS NULL OR numbers[4] IS NOT NULL THEN changelog.version_order(patch) + 1
            WHEN usual_start IS NOT NULL THEN changelog.version_order(patch || '-' || usual_start) + 1
            WHEN tag < 'alpha' THEN changelog.version_order(patch || '-alpha.0') - 999
            WHEN tag < 'beta' THEN changelog.version_order(patch || '-alpha.500')
            WHEN tag < 'rc' THEN changelog.version_order(patch || '-beta.500')
            ELSE changelog.version_order(patch || '-rc.999') + 1
        END AS floor
    FROM parts LEFT JOIN tags USING (tag), array_to_string(numbers[:3], '.') AS patch
), orders AS (
    SELECT version, numbers, tag, nth + max(floor - nth) OVER (ORDER BY nth) AS version_order FROM floors
)
SELECT
    version, version_order, numbers[3] > 0 OR numbers[4] IS NOT NULL AS is_patch, tag IS NOT NULL AS is_prerelease,
    CASE
        WHEN numbers[1] <= 89999 AND numbers[2] <= 999 THEN changelog.version_order(changelog.minor(version))
        ELSE min(version_order) OVER (PARTITION BY numbers[:2])
    END AS minor_order
FROM orders;

-- A release that moves or goes steps aside first, since another may be about to take its number.
WITH aside AS (
    UPDATE changelog.versions v SET version_order = -id
    WHERE project_id = (SELECT project_id FROM run) AND version IN (TABLE to_place)
        AND (version, version_order, minor_order) NOT IN (SELECT version, version_order, minor_order FROM placed)
    RETURNING id
)
INSERT INTO touched_changes (change_id) SELECT DISTINCT change_id FROM changelog.entries WHERE version_id = ANY (ARRAY(TABLE aside));

UPDATE changelog.versions v SET (version_order, minor_order) = (placed.version_order, placed.minor_order)
FROM placed
WHERE v.project_id = (SELECT project_id FROM run) AND v.version_order < 0 AND v.version = placed.version;

INSERT INTO changelog.versions (
    project_id, version, version_order, minor_order, is_patch, is_prerelease, heading_date, base_version, is_yanked, alias, source_id, line, digest
)
SELECT project_id, version, version_order, minor_order, is_patch, is_prerelease, heading_date, base_version, is_yanked, alias, source_id, line, digest
FROM added_releases JOIN placed USING (version), run
ORDER BY release_no;

UPDATE staged_releases r SET version_id = v.id
FROM changelog.versions v JOIN run USING (project_id)
WHERE v.version = r.version;

UPDATE changelog.versions v
SET (heading_date, base_version, is_yanked, alias, source_id, line, digest)
    = (r.heading_date, r.base_version, r.is_yanked, r.alias, r.source_id, r.line, r.digest)
FROM staged_releases r
WHERE v.id = r.version_id AND NOT r.gone
    AND (v.source_id, v.line, v.digest) IS DISTINCT FROM (r.source_id, r.line, r.digest);
