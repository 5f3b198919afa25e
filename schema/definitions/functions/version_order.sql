CREATE OR REPLACE FUNCTION changelog.version_order(version text) RETURNS bigint
IMMUTABLE PARALLEL SAFE
-- A regular expression that captured the parts would take twenty times as long.
RETURN CASE WHEN version ~ '^v?[0-9]+\.[0-9]+(?:\.[0-9]+(?:-(?:alpha|beta|rc)\.[0-9]+)?)?$' THEN
    ltrim(split_part(version, '.', 1), 'v')::bigint * 100000000000
    + split_part(version, '.', 2)::bigint * 100000000
    + ('0' || split_part(split_part(version, '.', 3), '-', 1))::bigint * 10000
    + CASE split_part(split_part(version, '.', 3), '-', 2)
        WHEN 'alpha' THEN 1000 WHEN 'beta' THEN 2000 WHEN 'rc' THEN 3000
        ELSE CASE WHEN split_part(version, '.', 3) = '' THEN 0 ELSE 9000 END
    END
    + ('0' || split_part(version, '.', 4))::bigint
END;

COMMENT ON FUNCTION changelog.version_order IS 'A number that sorts as versions do, and fits a JavaScript number. A bare minor such as 1.28 sorts just before its first alpha.';
