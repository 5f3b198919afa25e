-- The one reader of a typed release: the command line, the page and every function come here.
CREATE OR REPLACE FUNCTION changelog.find_release(project text, release text, side text)
RETURNS TABLE (version text, found_by text)
STABLE PARALLEL SAFE ROWS 1 LANGUAGE plpgsql AS $$
#variable_conflict use_column
BEGIN
    -- A release's own name needs no reading, which takes ten times as long.
    RETURN QUERY
    SELECT v.version, 'name'
    FROM changelog.versions v
    WHERE v.project_id = (SELECT p.id FROM changelog.projects p WHERE p.name = project) AND v.version = release;
    IF FOUND THEN
        RETURN;
    END IF;

    RETURN QUERY
    WITH loaded AS MATERIALIZED (
        SELECT v.version, v.alias, v.version_order
        FROM changelog.versions v
        WHERE v.project_id = (SELECT p.id FROM changelog.projects p WHERE p.name = project)
    ), typed AS (
        -- "V1.29.0-RC1" is v1.29.0-rc.1, and "1.28.x" is v1.28.
        SELECT 'v' || regexp_replace(
            regexp_replace(ltrim(lower(btrim(release) COLLATE "C"), 'v'), '^([0-9.]+-(?:alpha|beta|rc))([0-9]+)(?=$|[-+])', E'\\1.\\2'),
            '[.]x$', '') AS spelled
    ), cuts AS (
        -- v1.30.4-gke.7+fips is itself, v1.30.4-gke.7 with a suffix, or v1.30.4 with a longer one.
        SELECT left(spelled, n) AS name, substr(spelled, n + 1) AS suffix
        FROM typed, generate_series(1, least(length(spelled), 200)) AS n
        WHERE substr(spelled, n + 1, 1) IN ('', '-', '+')
    ), prerelease_tags AS (
        SELECT unnest('{alpha,beta,rc,pre,preview,next,dev,canary,nightly,snapshot}'::text[]) AS tag
        UNION
        SELECT substring(l.version FROM '^[^-+]*-([a-z]+)') FROM loaded l
    ), readings AS (
        -- A pre-release that is not loaded must not pass for its final release.
        SELECT name, suffix, name ~ '^v[0-9]+[.][0-9]+$' AS is_minor
        FROM cuts
        WHERE NOT EXISTS (SELECT FROM prerelease_tags WHERE tag = substring(suffix FROM '^-([a-z]+)'))
    ), names AS (
        SELECT l.version, l.version_order, l.version AS name, false AS is_alias FROM loaded l
        UNION ALL
        SELECT l.version, l.version_order, l.alias, true FROM loaded l WHERE l.alias IS NOT NULL
    ), best AS (
        SELECT n.version, CASE WHEN r.suffix <> '' THEN 'upstream' WHEN n.is_alias THEN 'alias' WHEN r.is_minor THEN 'minor' ELSE 'name' END AS found_by
        FROM readings r
        JOIN names n ON CASE
            WHEN NOT r.is_minor THEN n.name = r.name
            WHEN r.suffix <> '' THEN false -- 1.30-gke names no patch
            WHEN side = 'to' THEN starts_with(n.name, r.name || '.')
            ELSE n.name = r.name || '.0'
        END
        ORDER BY length(r.suffix), n.is_alias, n.version_order DESC
        LIMIT 1
    ), not_loaded AS (
        SELECT name || CASE WHEN is_minor AND side = 'from' THEN '.0' ELSE '' END AS name
        FROM readings
        WHERE NOT is_minor OR suffix = ''
        ORDER BY length(suffix) DESC
        LIMIT 1
    )
    SELECT coalesce(best.version, not_loaded.name, typed.spelled), best.found_by
    FROM typed
    LEFT JOIN best ON true
    LEFT JOIN not_loaded ON true;
END
$$;

COMMENT ON FUNCTION changelog.find_release IS 'Internal: One row with the release that a typed name stands for; side is as in resolve_release. found_by is name, minor, alias, or upstream where a vendor''s suffix was left off. It is NULL for a release that is not loaded.';
