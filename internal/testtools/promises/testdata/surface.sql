-- What a user's SQL can rely on: all that docs/schema.md does not set apart.
SELECT format('sql %s: column %2s is %s %s', relname, row_number() OVER (PARTITION BY relname ORDER BY attnum), attname, format_type(atttypid, atttypmod))
FROM pg_class c JOIN pg_attribute ON attrelid = c.oid
WHERE relnamespace = 'changelog'::regnamespace AND relkind IN ('r', 'v') AND attnum > 0 AND NOT attisdropped
    AND obj_description(c.oid, 'pg_class') NOT LIKE 'Internal: %'
UNION ALL
SELECT format('sql %s(%s): returns %s', proname, pg_get_function_identity_arguments(oid), pg_get_function_result(oid))
FROM pg_proc
WHERE pronamespace = 'changelog'::regnamespace AND obj_description(oid, 'pg_proc') NOT LIKE 'Internal: %'
ORDER BY 1
