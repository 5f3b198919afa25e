-- Finding a release by what a person types, and a change by what it says.

-- A search reads every note of its project, and must not read those of the others.
CREATE INDEX entries_of_project ON changelog.entries (project_id);
CREATE INDEX changes_of_project ON changelog.changes (project_id);

CREATE FUNCTION changelog.find_release(project text, release text, side text)
RETURNS TABLE (version text, found_by text)
STABLE PARALLEL SAFE ROWS 1
BEGIN ATOMIC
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
        SELECT name FROM readings WHERE NOT is_minor OR suffix = '' ORDER BY length(suffix) DESC LIMIT 1
    )
    SELECT coalesce(best.version, not_loaded.name, typed.spelled), best.found_by
    FROM typed
    LEFT JOIN best ON true
    LEFT JOIN not_loaded ON true;
END;
COMMENT ON FUNCTION changelog.find_release IS 'One row with the release that a typed name stands for; side is as in resolve_release. found_by is name, minor, alias, or upstream where a vendor''s suffix was left off. It is NULL for a release that is not loaded.';

CREATE FUNCTION changelog.resolve_release(project text, release text, side text) RETURNS text
STABLE PARALLEL SAFE LANGUAGE plpgsql AS $$
DECLARE
    release_found record;
BEGIN
    IF side IS NULL OR side NOT IN ('from', 'to') THEN
        RAISE invalid_parameter_value USING MESSAGE = format('side is %L, and must be ''from'' or ''to''', side);
    END IF;
    IF NOT EXISTS (SELECT FROM changelog.projects p WHERE p.name = project) THEN
        RAISE no_data_found USING MESSAGE = format('project %L is not loaded', project), HINT = 'Give its full name, as in changelog.projects.';
    END IF;
    SELECT * INTO release_found FROM changelog.find_release(project, release, side);
    IF release_found.found_by IS NULL THEN
        RAISE no_data_found USING MESSAGE = format('release %L of %s is not loaded', release, project), HINT = 'changelog.bi_releases lists those that are.';
    END IF;
    RETURN release_found.version;
END
$$;
COMMENT ON FUNCTION changelog.resolve_release IS 'The loaded release that a name stands for, as on the command line, or else an error. A bare minor is its .0 where side is ''from'', and its newest release where side is ''to''. Use it for the arguments of changes_between.';

CREATE FUNCTION changelog.changes_saying(project text, words text)
RETURNS TABLE (change_id bigint, match text, rank real, text text)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    WITH in_text AS (
        SELECT e.change_id, e.search, e.text, strpos(lower(e.text COLLATE "C"), lower(words COLLATE "C")) > 0 AS is_exact
        FROM changelog.entries e
        WHERE e.project_id = (SELECT p.id FROM changelog.projects p WHERE p.name = project)
    ), kep AS (
        SELECT number FROM substring(lower(words COLLATE "C") FROM '^kep[- #]*0*([0-9]+)$') AS number WHERE number IS NOT NULL
    ), about_kep AS (
        -- A note seldom says which KEP it belongs to: it links to it, or its PR's labels do.
        SELECT m.entry_id FROM kep JOIN changelog.mentions m ON m.type = 'kep' AND m.name = 'KEP-' || kep.number
        UNION
        SELECT pr.entry_id
        FROM kep, changelog.pr_labels l
        JOIN changelog.entry_prs pr USING (number, repository)
        WHERE l.kep_urls <> '{}'
            AND array_to_string(l.kep_urls, ' ') ~ ('(/issues/|/keps/[^ ]*/|k8s[.]io/)0*' || kep.number || '([^0-9]|$)')
    ), hits AS (
        SELECT t.change_id, t.search, t.text, CASE WHEN t.is_exact THEN 'exact' ELSE 'words' END AS match
        FROM in_text t
        WHERE t.search @@ plainto_tsquery('english', words) OR t.is_exact
        UNION ALL
        SELECT e.change_id, e.search, e.text, 'kep'
        FROM changelog.entries e
        WHERE e.id = ANY (ARRAY(TABLE about_kep)) AND e.project_id = (SELECT p.id FROM changelog.projects p WHERE p.name = project)
    )
    SELECT DISTINCT ON (h.change_id) h.change_id, h.match, ts_rank(h.search, plainto_tsquery('english', words), 1) AS rank, h.text
    FROM hits h
    ORDER BY h.change_id, array_position('{exact,kep,words}', h.match), rank DESC, h.text COLLATE "C";
END;
COMMENT ON FUNCTION changelog.changes_saying IS 'The changes that a search finds, each with its wording that matched best. match is exact for the string in any letter case, kep for a link or label to the KEP that was asked for, or words for all the words in some form.';

CREATE FUNCTION changelog.security_changes(project text) RETURNS TABLE (change_id bigint)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT e.change_id FROM changelog.entry_details e WHERE e.project = security_changes.project AND e.is_security
    UNION
    SELECT e.change_id
    FROM changelog.mentions m
    JOIN changelog.entries e ON e.id = m.entry_id
    WHERE m.type = 'cve' AND e.project_id = (SELECT p.id FROM changelog.projects p WHERE p.name = project);
END;
COMMENT ON FUNCTION changelog.security_changes IS 'The changes that a heading or a tag says are about security, and those that name a CVE, whatever their kind.';
