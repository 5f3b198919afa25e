SELECT ARRAY(SELECT nextval('changelog.changes_id_seq') FROM generate_series(1, @n::int))
