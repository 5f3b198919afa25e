CREATE OR REPLACE FUNCTION changelog.semver_key(version text) RETURNS bytea
IMMUTABLE STRICT PARALLEL SAFE
RETURN (
    -- Numbers are padded to one width, and "~" puts a final version after its pre-releases.
    SELECT (
        SELECT string_agg(
            decode(CASE WHEN piece ~ '^[0-9]+$' THEN '!' || lpad(piece, 20, '0') ELSE piece END || ' ', 'escape'), '' ORDER BY n)
        FROM unnest(ARRAY[part[1], part[2], coalesce(part[3], '0')] || string_to_array(coalesce(part[4], '~'), '.'))
            WITH ORDINALITY AS pieces (piece, n)
    )
    FROM regexp_match(version, '^v?([0-9]+)\.([0-9]+)(?:\.([0-9]+))?(?:-?([0-9A-Za-z][0-9A-Za-z.-]*))?(?:\+.*)?$') AS part
    WHERE part IS NOT NULL
);

COMMENT ON FUNCTION changelog.semver_key IS 'A value that compares as the versions of a module or of Go do. NULL for a commit, or anything else that is no version.';
