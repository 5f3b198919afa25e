CREATE OR REPLACE FUNCTION changelog.contains(release_order bigint, listed_order bigint) RETURNS boolean
IMMUTABLE PARALLEL SAFE
-- The last four digits of a version_order are the pre-release, and the four before them the patch.
RETURN listed_order <= release_order
    AND (listed_order / 10000 % 10000 = 0 OR listed_order / 100000000 = release_order / 100000000);

COMMENT ON FUNCTION changelog.contains(bigint, bigint) IS 'Whether a release has what another release lists, both given by version_order, where the history is branches. It has every .0 and pre-release up to it, and its own minor''s patches up to it.';

CREATE OR REPLACE FUNCTION changelog.contains(history text, release_order bigint, release_date date, listed_order bigint, listed_date date) RETURNS boolean
IMMUTABLE PARALLEL SAFE
RETURN CASE
    WHEN history = 'branches' THEN changelog.contains(release_order, listed_order)
    WHEN history = 'linear' THEN listed_order = release_order OR listed_order < release_order AND (listed_date > release_date) IS NOT TRUE
END;

COMMENT ON FUNCTION changelog.contains(text, bigint, date, bigint, date) IS 'Whether a release has what another release lists, under a project''s history. A date may be NULL.';
