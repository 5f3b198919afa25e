-- The generated part of docs/schema.md. An object whose comment starts with "Internal: " is only named.
WITH objects AS (
    SELECT oid, relname::text AS name, CASE relkind WHEN 'v' THEN 'view' ELSE 'table' END AS kind, obj_description(oid, 'pg_class') AS comment
    FROM pg_class WHERE relnamespace = 'changelog'::regnamespace AND relkind IN ('r', 'v')
    UNION ALL
    SELECT oid, format('%s(%s)', proname, array_to_string(proargnames[:pronargs], ', ')), 'function', obj_description(oid, 'pg_proc')
    FROM pg_proc WHERE pronamespace = 'changelog'::regnamespace
), promised AS (
    SELECT *, CASE kind WHEN 'view' THEN 2 WHEN 'function' THEN 3 ELSE 4 END AS part FROM objects WHERE comment NOT LIKE 'Internal: %'
), parts (part, name, n, line) AS (
    VALUES (1, '', 0, E'\n```mermaid\nerDiagram'), (2, '', 0, E'```\n\n## Views'),
        (3, '', 0, E'\n## Functions\n\n| Function | Meaning |\n| --- | --- |'), (4, '', 0, E'\n## Tables'),
        (5, '', 0, E'\n## Not for use\n\nThese are the loader''s bookkeeping and the helpers of our own SQL. A release may change or drop them.'
            || E'\n\n| Name | Kind | Meaning |\n| --- | --- | --- |')
    UNION ALL
    SELECT DISTINCT 1, parent.name || ' ' || child.name, 0, format('    %s ||--o{ %s : ""', parent.name, child.name)
    FROM pg_constraint JOIN promised child ON child.oid = conrelid JOIN promised parent ON parent.oid = confrelid
    UNION ALL
    SELECT part, name, 0, format(E'\n### %s\n\n%s\n\n| Column | Type | Meaning |\n| --- | --- | --- |', name, comment)
    FROM promised WHERE kind <> 'function'
    UNION ALL
    SELECT part, name, attnum, format('| `%s` | %s | %s |', attname, format_type(atttypid, NULL), col_description(attrelid, attnum))
    FROM promised JOIN pg_attribute ON attrelid = promised.oid AND attnum > 0 AND NOT attisdropped
    UNION ALL
    SELECT part, name, 0, format('| `%s` | %s |', name, comment) FROM promised WHERE kind = 'function'
    UNION ALL
    SELECT 5, kind || name, 0, format('| `%s` | %s | %s |', split_part(name, '(', 1), kind, substring(comment FROM '^Internal: (.*?\.)(?: |$)'))
    FROM objects WHERE comment LIKE 'Internal: %'
)
SELECT line FROM parts ORDER BY part, name COLLATE "C", n
