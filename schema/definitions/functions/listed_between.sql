CREATE OR REPLACE FUNCTION changelog.listed_between(project text, from_release text, to_release text) RETURNS SETOF changelog.listings
STABLE PARALLEL SAFE SET jit = off
ROWS 100 -- as in changes_between
LANGUAGE sql AS $$
    WITH ends AS MATERIALIZED (
        SELECT
            (SELECT version_order FROM changelog.loaded_release(project, from_release) WHERE from_release IS NOT NULL) AS low,
            (SELECT version_order FROM changelog.loaded_release(project, changelog.resolve_release(project, to_release, 'to')) WHERE to_release IS NOT NULL) AS high
    )
    SELECT e.change_id, project, v.version, v.minor, v.version_order, v.minor_order, v.is_patch, v.is_prerelease, v.released_on
    FROM changelog.versions v
    CROSS JOIN LATERAL (SELECT change_id FROM changelog.entries WHERE version_id = v.id OFFSET 0) AS e -- by the index, not by a scan
    WHERE EXISTS (TABLE ends) -- a wrong name is an error, even where there is no listing to compare it with
        AND v.project_id = (SELECT id FROM changelog.projects WHERE name = project)
        AND (v.version_order < (SELECT low FROM ends) OR v.version_order > (SELECT high FROM ends)) IS NOT TRUE
$$;

COMMENT ON FUNCTION changelog.listed_between IS 'The listings from one release to another, both included, and all patch releases that sort between them. NULL leaves an end open. A bare minor is read as by resolve_release.';
