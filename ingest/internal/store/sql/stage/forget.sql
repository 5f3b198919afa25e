-- Stages the removal of one release, or of the sources with one name, or with neither of all of the project.
WITH sources AS (
    INSERT INTO forgotten_sources (source_id)
    SELECT id FROM changelog.sources JOIN run USING (project_id)
    WHERE @release::text IS NULL AND (
        name = coalesce(@source, name)
        OR kind = 'feature-gates' AND regexp_replace(name, '[0-9.]+/(?=[^/]+$)', '') = @source -- a list's name gains its minor
    )
    RETURNING source_id
), facts AS (
    INSERT INTO replaced_sources TABLE sources
), releases AS (
    INSERT INTO staged_releases (release_no, source_id, version, gone, is_forgotten)
    SELECT row_number() OVER (), source_id, version, true, @release::text IS NOT NULL
    FROM (
        SELECT source_id, version FROM changelog.versions JOIN run USING (project_id)
        WHERE version = @release::text OR source_id IN (TABLE sources)
        UNION ALL
        SELECT source_id, NULL FROM sources -- their notes with no release
    ) AS forgotten
    RETURNING release_no
), to_read_again AS (
    -- A file that still has the release gives it again when it is next loaded.
    UPDATE changelog.sources
    SET held = array_remove(held, @release::text), sha256 = NULL
    WHERE project_id = (SELECT project_id FROM run) AND kind = 'changelog' AND (@release::text = ANY (held) OR id IN (
        SELECT e.source_id FROM changelog.entries e JOIN changelog.versions v ON v.id = e.version_id WHERE v.version = @release::text
    ))
)
SELECT count(*) FROM releases
