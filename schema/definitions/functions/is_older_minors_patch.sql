-- A linear 2.0.0 is taken to contain 1.9.5, unless their dates say otherwise.
-- But if 2.0.1 lists a change of 1.9.5 too, 2.0.0 did not have it.
CREATE OR REPLACE FUNCTION changelog.is_older_minors_patch(release_order bigint, listed_order bigint) RETURNS boolean
IMMUTABLE PARALLEL SAFE
RETURN listed_order < release_order AND NOT changelog.contains(release_order, listed_order);

COMMENT ON FUNCTION changelog.is_older_minors_patch IS 'Internal: Whether a listing is in a patch of a minor before the release''s. That is no proof that the release has a change which a later patch of its own minor lists.';
