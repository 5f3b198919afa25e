-- The generated part of docs/schema.md.
WITH relations AS (
    SELECT oid, relname, relkind FROM pg_class WHERE relnamespace = 'changelog'::regnamespace AND relkind IN ('r', 'v')
), parts (part, name, n, line) AS (
    VALUES (1, '', 0, E'\n```mermaid\nerDiagram'), (2, '', 0, E'```\n\n## Views'),
        (3, '', 0, E'\n## Functions\n\n| Function | Meaning |\n| --- | --- |'), (4, '', 0, E'\n## Tables')
    UNION ALL
    SELECT DISTINCT 1, parent.relname || ' ' || child.relname, 0, format('    %s ||--o{ %s : ""', parent.relname, child.relname)
    FROM pg_constraint JOIN relations child ON child.oid = conrelid JOIN relations parent ON parent.oid = confrelid
    UNION ALL
    SELECT CASE relkind WHEN 'v' THEN 2 ELSE 4 END, relname, 0,
        format(E'\n### %s\n\n%s\n\n| Column | Type | Meaning |\n| --- | --- | --- |', relname, obj_description(oid, 'pg_class'))
    FROM relations
    UNION ALL
    SELECT CASE relkind WHEN 'v' THEN 2 ELSE 4 END, relname, attnum,
        format('| `%s` | %s | %s |', attname, format_type(atttypid, NULL), col_description(attrelid, attnum))
    FROM relations JOIN pg_attribute ON attrelid = relations.oid AND attnum > 0 AND NOT attisdropped
    UNION ALL
    SELECT 3, proname, pronargs, format('| `%s(%s)` | %s |', proname, array_to_string(proargnames[:pronargs], ', '), obj_description(oid, 'pg_proc'))
    FROM pg_proc WHERE pronamespace = 'changelog'::regnamespace
)
SELECT line FROM parts ORDER BY part, name COLLATE "C", n
