-- Tools with which a migration changes one column of a view, without repeating the rest.
-- An expression uses the aliases of the view's FROM clause: see current/schema.sql.

CREATE FUNCTION changelog.view_parts(view_name text, OUT select_list text[], OUT from_onward text)
STABLE LANGUAGE plpgsql AS $$
DECLARE
    definition text := pg_get_viewdef(format('changelog.%I', view_name)::regclass);
    -- Postgres indents the outermost FROM by three spaces, and those of subqueries by more.
    from_starts int := strpos(definition, E'\n   FROM ');
    piece text;
    item text;
    unquoted text;
BEGIN
    IF from_starts = 0 OR definition ~ E'\n(UNION|INTERSECT|EXCEPT)' THEN
        RAISE 'view % is not one SELECT with a FROM; change it with CREATE OR REPLACE VIEW', view_name;
    END IF;
    from_onward := substr(definition, from_starts);
    -- A comma at the end of a line ends a column, unless it is inside parentheses.
    FOREACH piece IN ARRAY string_to_array(left(definition, from_starts - 1), E',\n') LOOP
        item := concat_ws(E',\n', item, piece);
        unquoted := regexp_replace(item, '''[^'']*''', '', 'g');
        IF regexp_count(unquoted, '[(]') = regexp_count(unquoted, '[)]') THEN
            select_list := select_list || item;
            item := NULL;
        END IF;
    END LOOP;
END
$$;
COMMENT ON FUNCTION changelog.view_parts IS 'For migrations: the text of each column of a view, and of the rest of its query.';

CREATE FUNCTION changelog.view_column_number(view_name text, column_name text) RETURNS int
STABLE LANGUAGE plpgsql AS $$
DECLARE
    number int := (SELECT attnum FROM pg_attribute WHERE attrelid = format('changelog.%I', view_name)::regclass AND attname = column_name);
BEGIN
    IF number IS NULL THEN
        RAISE 'view % has no column %', view_name, column_name;
    ELSIF number = 1 THEN
        -- Its text starts with WITH, SELECT or DISTINCT ON.
        RAISE '% is the first column of view %; change it with CREATE OR REPLACE VIEW', column_name, view_name;
    END IF;
    RETURN number;
END
$$;
COMMENT ON FUNCTION changelog.view_column_number IS 'For migrations: the place of a column that is to be replaced or dropped.';

CREATE PROCEDURE changelog.comment_view_columns(view_name text)
LANGUAGE plpgsql AS $$
DECLARE
    bare record;
BEGIN
    FOR bare IN
        SELECT own.attname AS name, mode() WITHIN GROUP (ORDER BY col_description(other.attrelid, other.attnum) COLLATE "C") AS meaning
        FROM pg_attribute own
        JOIN pg_attribute other ON other.attname = own.attname
        JOIN pg_class other_view ON other_view.oid = other.attrelid
        WHERE own.attrelid = format('changelog.%I', view_name)::regclass AND col_description(own.attrelid, own.attnum) IS NULL
            AND other_view.relkind = 'v' AND other_view.relnamespace = 'changelog'::regnamespace
        GROUP BY own.attname
    LOOP
        EXECUTE format('COMMENT ON COLUMN changelog.%I.%I IS %L', view_name, bare.name, bare.meaning);
    END LOOP;
END
$$;
COMMENT ON PROCEDURE changelog.comment_view_columns IS 'For migrations: gives each column of a view that has no comment the one that its name has in the other views.';

CREATE PROCEDURE changelog.add_view_column(view_name text, column_name text, expression text, comment text DEFAULT NULL)
LANGUAGE plpgsql AS $$
DECLARE
    parts record := changelog.view_parts(view_name);
BEGIN
    EXECUTE format('CREATE OR REPLACE VIEW changelog.%I AS %s, %s AS %I %s',
        view_name, array_to_string(parts.select_list, ','), expression, column_name, parts.from_onward);
    EXECUTE format('COMMENT ON COLUMN changelog.%I.%I IS %L', view_name, column_name, comment);
    CALL changelog.comment_view_columns(view_name);
END
$$;
COMMENT ON PROCEDURE changelog.add_view_column IS 'For migrations: appends a column to a view. Without a comment, it takes the one that its name has in the other views.';

CREATE PROCEDURE changelog.replace_view_column(view_name text, column_name text, expression text)
LANGUAGE plpgsql AS $$
DECLARE
    parts record := changelog.view_parts(view_name);
    select_list text[] := parts.select_list;
BEGIN
    select_list[changelog.view_column_number(view_name, column_name)] := format('%s AS %I', expression, column_name);
    EXECUTE format('CREATE OR REPLACE VIEW changelog.%I AS %s %s', view_name, array_to_string(select_list, ','), parts.from_onward);
END
$$;
COMMENT ON PROCEDURE changelog.replace_view_column IS 'For migrations: gives a column of a view another expression of the same type.';

CREATE FUNCTION changelog.view_dependents(view_name text) RETURNS TABLE (depth int, kind text, name text, definition text, restore text[])
STABLE LANGUAGE sql AS $$
    WITH RECURSIVE ours AS (
        SELECT oid, 'VIEW' AS kind, oid::regclass::text AS name, relowner AS owner, relacl AS rights, obj_description(oid, 'pg_class') AS comment
        FROM pg_class WHERE relnamespace = 'changelog'::regnamespace AND relkind = 'v'
        UNION ALL
        SELECT oid, 'ROUTINE', oid::regprocedure::text, proowner, proacl, obj_description(oid, 'pg_proc')
        FROM pg_proc WHERE pronamespace = 'changelog'::regnamespace
    ), uses AS (
        -- A view depends through its rule, and a function may depend on a view's row type.
        SELECT DISTINCT ours.oid AS user_oid, coalesce(row_type.typrelid, d.refobjid) AS used_oid
        FROM pg_depend d
        LEFT JOIN pg_rewrite rule ON d.classid = 'pg_rewrite'::regclass AND rule.oid = d.objid
        LEFT JOIN pg_type row_type ON d.refclassid = 'pg_type'::regclass AND row_type.oid = d.refobjid
        JOIN ours ON ours.oid = coalesce(rule.ev_class, d.objid)
    ), reached (oid, depth) AS (
        SELECT format('changelog.%I', view_name)::regclass::oid, 0
        UNION
        SELECT user_oid, depth + 1 FROM reached JOIN uses ON used_oid = reached.oid WHERE user_oid <> used_oid
    )
    SELECT
        depth, kind, name,
        CASE kind WHEN 'VIEW' THEN format('CREATE VIEW %s AS %s', name, pg_get_viewdef(oid)) ELSE pg_get_functiondef(oid) END,
        ARRAY[format('ALTER %s %s OWNER TO %s', kind, name, owner::regrole), format('COMMENT ON %s %s IS %L', kind, name, comment)]
        || ARRAY(
            SELECT format('COMMENT ON COLUMN %s.%I IS %L', name, attname, col_description(attrelid, attnum))
            FROM pg_attribute WHERE attrelid = ours.oid ORDER BY attnum
        ) || ARRAY(
            SELECT format('GRANT %s ON %s %s TO %s', privilege_type, replace(kind, 'VIEW', 'TABLE'), name,
                CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END)
            FROM aclexplode(rights) WHERE grantee <> owner
        )
    FROM (SELECT oid, max(depth) AS depth FROM reached GROUP BY oid) AS deepest
    JOIN ours USING (oid)
$$;
COMMENT ON FUNCTION changelog.view_dependents IS 'For migrations: a view, at depth 0, and our views and functions that rest on it, each with the statements that make it again.';

CREATE PROCEDURE changelog.drop_view_column(view_name text, column_name text)
LANGUAGE plpgsql SET check_function_bodies = off AS $$
DECLARE
    parts record := changelog.view_parts(view_name);
    number int := changelog.view_column_number(view_name, column_name);
    kept text[] := parts.select_list[:number - 1] || parts.select_list[number + 1:];
    its_comment text := format('COMMENT ON COLUMN %s.%I IS ', format('changelog.%I', view_name)::regclass, column_name);
    object record;
    drops text[];
    creates text[];
    statement text;
BEGIN
    -- Postgres cannot take a column from a view, so the view and all that rests on it are made again.
    FOR object IN SELECT * FROM changelog.view_dependents(view_name) ORDER BY depth LOOP
        IF object.depth = 0 THEN
            object.definition := format('CREATE VIEW %s AS %s %s', object.name, array_to_string(kept, ','), parts.from_onward);
        END IF;
        -- Without CASCADE, so that a user's view stops this and is not lost.
        drops := format('DROP %s %s', object.kind, object.name) || drops;
        creates := creates || object.definition || object.restore;
    END LOOP;
    FOREACH statement IN ARRAY drops || creates LOOP
        CONTINUE WHEN starts_with(statement, its_comment);
        EXECUTE statement;
    END LOOP;
END
$$;
COMMENT ON PROCEDURE changelog.drop_view_column IS 'For migrations: undoes add_view_column. It fails if a view outside this schema rests on the view.';

-- A body in quotes is read at each call, so its * follows listings as that view grows.
CREATE OR REPLACE FUNCTION changelog.listed_between(project text, from_release text, to_release text) RETURNS SETOF changelog.listings
STABLE PARALLEL SAFE LANGUAGE sql AS $$
    SELECT * FROM changelog.listings l
    WHERE l.project = listed_between.project
        AND (from_release IS NULL OR l.version_order >= changelog.version_order(from_release))
        AND (to_release IS NULL OR l.version_order <= changelog.version_order(to_release))
$$;

-- The one place that says which evidence confirms a regression.
ALTER TABLE changelog.changes
    ADD is_regression boolean NOT NULL GENERATED ALWAYS AS (coalesce(regression_evidence IN ('label', 'text'), false)) STORED;
COMMENT ON COLUMN changelog.changes.is_regression IS 'A label or a note confirms that it fixes a regression.';
DROP INDEX changelog.changes_confirmed_regressions;
CREATE INDEX changes_confirmed_regressions ON changelog.changes (project_id) WHERE is_regression;

CALL changelog.replace_view_column('entry_details', 'is_regression', 'c.is_regression');
CALL changelog.replace_view_column('change_details', 'is_regression', 'c.is_regression');
CALL changelog.replace_view_column('bi_changes', 'is_regression', 'c.is_regression');

CREATE OR REPLACE VIEW changelog.bi_releases AS
SELECT
    p.name AS project, v.version, v.minor, v.version_order, v.minor_order, v.released_on, v.is_patch, v.is_prerelease,
    listed.changes, listed.regressions, listed.actions_required,
    (SELECT count(DISTINCT cve) FROM changelog.cve_fixes f WHERE (f.project, f.version) = (p.name, v.version)) AS cves,
    (SELECT count(*) FROM changelog.dependency_changes WHERE version_id = v.id) AS dependency_changes
FROM changelog.versions v
JOIN changelog.projects p ON p.id = v.project_id
CROSS JOIN LATERAL (
    SELECT
        count(*) AS changes,
        count(*) FILTER (WHERE c.is_regression) AS regressions,
        count(*) FILTER (WHERE c.action_required) AS actions_required
    FROM changelog.changes c
    WHERE c.id IN (SELECT change_id FROM changelog.entries WHERE version_id = v.id)
) AS listed;
