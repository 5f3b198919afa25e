CREATE OR REPLACE FUNCTION changelog.blamed_release(introduced_in text) RETURNS text
IMMUTABLE PARALLEL SAFE
RETURN 'v' || introduced_in || CASE WHEN split_part(introduced_in, '.', 3) = '' THEN '.0' ELSE '' END;

COMMENT ON FUNCTION changelog.blamed_release IS 'Internal: The release that a blamed version means: v1.28.0 for 1.28, and v1.26.7 for 1.26.7.';
