CREATE OR REPLACE FUNCTION changelog.kind_listed_by(kind text) RETURNS text
IMMUTABLE PARALLEL SAFE
RETURN CASE kind WHEN 'index' THEN 'changelog' WHEN 'labels-index' THEN 'labels' WHEN 'reference-index' THEN 'reference' ELSE kind END;

COMMENT ON FUNCTION changelog.kind_listed_by IS 'Internal: The kind of source whose files an index of upstream lists. Any other kind stands for itself.';
