CREATE OR REPLACE FUNCTION changelog.source_troubles(project text)
RETURNS TABLE (source_id int, source text, kind text, last_good_check_at timestamptz, trouble text)
STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT c.source_id, c.source, c.kind, c.last_good_check_at, coalesce(c.trouble, left_out.sentence)
    FROM changelog.source_checks(project) AS c
    LEFT JOIN (
        SELECT r.source, format(
            'newer releases are left out, up to %s: give --tag-prefix the old prefix and theirs, with a comma between',
            (array_agg(r.tag ORDER BY changelog.semver_key(r.version) DESC))[1]
        ) AS sentence
        FROM changelog.left_out_releases(project) AS r
        GROUP BY r.source
    ) AS left_out ON left_out.source = c.source AND c.kind = 'changelog';
END;

COMMENT ON FUNCTION changelog.source_troubles IS 'Internal: Each source of a project as status shows it: its trouble is a load that failed, or newer releases that it leaves out.';
