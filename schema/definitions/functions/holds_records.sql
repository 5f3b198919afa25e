CREATE OR REPLACE FUNCTION changelog.holds_records(kind text, records int, others int) RETURNS boolean
IMMUTABLE PARALLEL SAFE
RETURN CASE
    WHEN changelog.kind_listed_by(kind) <> kind THEN false -- an index
    WHEN kind = 'changelog' THEN true
    -- A database with no advisory about the project has still answered.
    WHEN kind = 'advisories' THEN records + others > 0
    ELSE records > 0
END;

COMMENT ON FUNCTION changelog.holds_records IS 'Internal: Whether a source with these counts has anything to answer from.';
