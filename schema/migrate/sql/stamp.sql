-- A migration or a new definition may have changed any row. An upgrade has no row in loads, and takes a number from the same series.
SELECT changelog.stamp_rows(relation, NULL, load_id)
FROM nextval(pg_get_serial_sequence('changelog.loads', 'id')) AS load_id, unnest('{change_details,entry_details}'::text[]) AS relation
