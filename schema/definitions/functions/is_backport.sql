-- Where minors branch off, work is done for the next minor, and a patch has only what is carried back.
-- In a linear history the newest patch is where work is done.
CREATE OR REPLACE FUNCTION changelog.is_backport(history text, is_patch boolean, minor text, versions text[]) RETURNS boolean
IMMUTABLE PARALLEL SAFE
RETURN is_patch AND (history = 'branches' OR minor <> changelog.minor(versions[cardinality(versions)]));

COMMENT ON FUNCTION changelog.is_backport IS 'Internal: Whether a release of this minor has a change by backport, given all the releases that list the change, in order.';
