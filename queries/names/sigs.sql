-- SIGs are not a project's own, so $1 is only checked.
SELECT slug FROM changelog.sigs WHERE $1::text IS NOT NULL ORDER BY slug
