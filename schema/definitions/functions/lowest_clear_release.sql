-- The highest fixed_in is not the answer, since the release that it names may have CVEs of its own. So each step judges anew.
CREATE OR REPLACE FUNCTION changelog.lowest_clear_release(project text, start text, cves text[]) RETURNS text
STABLE PARALLEL SAFE LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    offered text[]; -- lowest first
    candidate text;
    fixes text[] := '{}'; -- of the CVEs that barred the last candidate; a NULL for one that has no fix
BEGIN
    SELECT array_agg(v.version ORDER BY v.version_order) INTO offered
    FROM changelog.loaded_release(project, start) AS s
    JOIN changelog.versions v ON (v.project_id, v.minor) = (s.project_id, s.minor) AND v.version_order >= s.version_order
    WHERE NOT v.is_prerelease AND NOT v.is_yanked;

    FOREACH candidate IN ARRAY coalesce(offered, '{}') LOOP
        CONTINUE WHEN EXISTS (SELECT FROM unnest(fixes) AS fix WHERE fix IS NULL OR changelog.semver_key(fix) > changelog.semver_key(candidate));
        IF cves IS NULL AND candidate = offered[cardinality(offered)] THEN
            RETURN candidate;
        END IF;
        SELECT array_agg(o.fixed_in) INTO fixes
        FROM changelog.open_cves(project, candidate) AS o
        WHERE CASE
            WHEN cves IS NOT NULL THEN o.cve = ANY (cves)
            ELSE o.status = 'fixed in a later patch' AND changelog.semver_key(o.fixed_in) <= changelog.semver_key(offered[cardinality(offered)])
        END;
        IF fixes IS NULL THEN
            RETURN candidate;
        END IF;
    END LOOP;
    RETURN NULL;
END
$$;

COMMENT ON FUNCTION changelog.lowest_clear_release IS 'Internal: The lowest release of a minor, from start on, that has none of these CVEs; or with NULL for them, none that a later loaded patch fixes. It is final, and not yanked.';
