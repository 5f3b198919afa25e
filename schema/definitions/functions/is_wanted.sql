CREATE OR REPLACE FUNCTION changelog.is_wanted(type text, status text, score numeric, patchable boolean, types text[], min_score numeric)
RETURNS boolean
IMMUTABLE PARALLEL SAFE
RETURN (NOT patchable OR status = 'fixed in a later patch' OR type = 'end-of-life')
    AND (types IS NULL OR type = ANY (types))
    AND (score < min_score) IS NOT TRUE;

COMMENT ON FUNCTION changelog.is_wanted IS 'Internal: Whether a finding passes --patchable, --type and --min-score.';
