CREATE OR REPLACE FUNCTION changelog.listed_between(project text, from_release text, to_release text) RETURNS SETOF changelog.listings
STABLE PARALLEL SAFE LANGUAGE sql AS $$
    SELECT * FROM changelog.listings l
    WHERE l.project = listed_between.project
        AND (from_release IS NULL OR l.version_order >= (SELECT version_order FROM changelog.release_place(listed_between.project, from_release)))
        AND (to_release IS NULL OR l.version_order <= (SELECT version_order FROM changelog.release_place(listed_between.project, to_release)))
$$;

COMMENT ON FUNCTION changelog.listed_between IS 'The listings from one release to another, both included, and all patch releases that sort between them. NULL leaves an end open.';
