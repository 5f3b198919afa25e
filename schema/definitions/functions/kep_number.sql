-- A proposal has the number of its issue, and so has its folder. A pull request has another,
-- and a file such as 0035-gongs.md or 20190925-gongs.md is from before that rule.
CREATE OR REPLACE FUNCTION changelog.kep_number(url text) RETURNS int
IMMUTABLE PARALLEL SAFE
RETURN coalesce(
    substring(url COLLATE "C" FROM '(?:/enhancements/issues?/|(?:kep|features)\.k8s\.io/)([1-9][0-9]{0,4})(?![0-9])'),
    substring(url COLLATE "C" FROM '/keps/(?:[a-z][a-z-]*/)*([1-9][0-9]{0,4})-')
)::int;

COMMENT ON FUNCTION changelog.kep_number IS 'Internal: The number of the proposal that an address leads to, or NULL.';
