-- The one reader of a typed release: the command line, the page and every function come here.
-- Each form has its own statement, so that the common ones do not pay for planning the rare.
CREATE OR REPLACE FUNCTION changelog.find_release(project text, release text, side text)
RETURNS TABLE (version text, found_by text)
STABLE PARALLEL SAFE ROWS 1 LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
#variable_conflict use_column
DECLARE
    ours int := (SELECT id FROM changelog.projects WHERE name = project);
    spelled text;
BEGIN
    RETURN QUERY SELECT version, 'name' FROM changelog.versions WHERE project_id = ours AND version = release;
    IF FOUND THEN
        RETURN;
    END IF;

    -- "1.28.X" is v1.28.
    spelled := 'v' || regexp_replace(ltrim(lower(btrim(release) COLLATE "C"), 'v'), '[.]x$', '');
    IF spelled ~ '^v[0-9]+[.][0-9]+$' THEN
        RETURN QUERY
        SELECT version, CASE WHEN starts_with(version, spelled || '.') THEN 'minor' ELSE 'alias' END AS found_by
        FROM changelog.versions
        WHERE project_id = ours AND CASE side
            WHEN 'to' THEN starts_with(version, spelled || '.') OR starts_with(alias, spelled || '.')
            ELSE spelled || '.0' IN (version, alias)
        END
        ORDER BY starts_with(version, spelled || '.') DESC, version_order DESC
        LIMIT 1;
        IF NOT FOUND THEN
            RETURN QUERY SELECT spelled || CASE side WHEN 'to' THEN '' ELSE '.0' END, NULL;
        END IF;
        RETURN;
    END IF;

    -- "v1.29.0-rc1" is v1.29.0-rc.1.
    spelled := regexp_replace(spelled, '^(v[0-9.]+-(?:alpha|beta|rc))([0-9]+)(?=$|[-+])', E'\\1.\\2');
    RETURN QUERY
    WITH prerelease_tags AS (
        SELECT unnest('{alpha,beta,rc,pre,preview,next,dev,canary,nightly,snapshot}'::text[]) AS tag
        UNION
        SELECT substring(version FROM '^[^-+]*-([a-z]+)') FROM changelog.versions WHERE project_id = ours
    ), readings AS (
        -- v1.30.4-gke.7+fips is itself, v1.30.4-gke.7 with a suffix, or v1.30.4 with a longer one.
        SELECT left(spelled, n) AS name, suffix
        FROM generate_series(1, least(length(spelled), 200)) AS n, substr(spelled, n + 1) AS suffix
        WHERE left(suffix, 1) IN ('', '-', '+')
            -- A pre-release that is not loaded must not pass for its final release.
            AND NOT EXISTS (SELECT FROM prerelease_tags WHERE tag = substring(suffix FROM '^-([a-z]+)'))
    )
    SELECT
        coalesce(v.version, (SELECT name FROM readings ORDER BY length(suffix) DESC LIMIT 1), spelled),
        CASE WHEN v.version IS NULL THEN NULL WHEN r.suffix <> '' THEN 'upstream' WHEN v.version = r.name THEN 'name' ELSE 'alias' END
    FROM (SELECT) AS one_row
    LEFT JOIN (readings r JOIN changelog.versions v ON v.project_id = ours AND r.name IN (v.version, v.alias)) ON true
    ORDER BY length(r.suffix), v.version <> r.name, v.version_order DESC
    LIMIT 1;
END
$$;

COMMENT ON FUNCTION changelog.find_release IS 'Internal: One row with the release that a typed name stands for; side is as in resolve_release. found_by is name, minor, alias, or upstream where a vendor''s suffix was left off. It is NULL for a release that is not loaded.';
