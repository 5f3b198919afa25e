CREATE OR REPLACE FUNCTION changelog.minor(version text) RETURNS text
IMMUTABLE PARALLEL SAFE
RETURN ltrim(split_part(version, '.', 1), 'v') || '.' || split_part(version, '.', 2);

COMMENT ON FUNCTION changelog.minor IS 'The minor of a version: 1.28 for v1.28.3.';
