-- Each view and function as the catalog describes it, with its comments.
SELECT relname::text COLLATE "C", pg_get_viewdef(c.oid, true) COLLATE "C", obj_description(c.oid, 'pg_class'),
    ARRAY(SELECT (attname, col_description(attrelid, attnum))::text FROM pg_attribute WHERE attrelid = c.oid ORDER BY attnum)
FROM pg_class c WHERE relnamespace = 'changelog'::regnamespace AND relkind = 'v'
UNION ALL
SELECT proname, pg_get_functiondef(oid), obj_description(oid, 'pg_proc'), NULL
FROM pg_proc WHERE pronamespace = 'changelog'::regnamespace
ORDER BY 1, 2
