-- $1 is a release and $2 the name of a source. With neither, all of the project goes.
WITH sources AS (
    INSERT INTO forgotten_sources (source_id)
    SELECT id FROM changelog.sources JOIN run USING (project_id)
    WHERE $1::text IS NULL AND name = coalesce($2, name)
    RETURNING source_id
), releases AS (
    INSERT INTO staged_releases (release, source_id, version, gone, entries)
    SELECT row_number() OVER (), source_id, version, true, 0
    FROM (
        SELECT source_id, version FROM changelog.versions JOIN run USING (project_id)
        WHERE version = $1 OR source_id IN (SELECT source_id FROM sources)
        UNION ALL
        SELECT source_id, NULL FROM sources
    ) AS doomed
    RETURNING release
), reread AS (
    -- A file that still has the release, or had labels that were overridden, gives them again when it is next loaded.
    UPDATE changelog.sources s
    SET held = array_remove(held, $1), sha256 = NULL
    WHERE s.project_id = (SELECT project_id FROM run) AND $1 = ANY (held)
        -- Labels are shared between projects.
        OR kind IN ('labels', 'dates') AND kind IN (SELECT kind FROM changelog.sources WHERE id IN (SELECT source_id FROM sources))
)
SELECT EXISTS (SELECT FROM releases)
