CREATE OR REPLACE FUNCTION changelog.name_spellings(type text, name text) RETURNS text[]
IMMUTABLE PARALLEL SAFE
RETURN CASE type
    WHEN 'flag' THEN ARRAY['--' || replace(ltrim(lower(name COLLATE "C"), '-'), '_', '-')]
    -- A histogram is used by its series, but some metrics end in _count by themselves.
    WHEN 'metric' THEN ARRAY[lower(name COLLATE "C"), regexp_replace(lower(name COLLATE "C"), '_(bucket|sum|count)$', '')]
    -- A verdict may hold for all keys with one prefix, or all versions of one API group.
    ELSE ARRAY[lower(name COLLATE "C"), substring(lower(name COLLATE "C") FROM '^[^/]+/') || '*']
END;

COMMENT ON FUNCTION changelog.name_spellings IS 'Internal: The spellings in known_names that a name may have, as a user writes it.';
