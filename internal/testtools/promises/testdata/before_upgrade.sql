-- A user's view on each table, view and function in public.promised, which would stop a migration that dropped one.
DO $$
DECLARE
    ours record;
BEGIN
    FOR ours IN SELECT relname FROM pg_class WHERE relnamespace = 'changelog'::regnamespace AND relname IN (TABLE public.promised) LOOP
        EXECUTE format('CREATE VIEW public.%I AS SELECT * FROM changelog.%I', 'my_' || ours.relname, ours.relname);
    END LOOP;
    FOR ours IN
        SELECT oid, proname, (
            -- Some functions refuse a project or a release that is not loaded. Other arguments are NULL.
            SELECT string_agg(format('%L::%s', known.value, format_type(type, NULL)), ', ' ORDER BY position)
            FROM unnest(proargtypes::oid[], proargnames[:pronargs]) WITH ORDINALITY AS argument (type, name, position)
            LEFT JOIN (
                VALUES ('project', 'kubernetes/kubernetes'), ('release', 'v1.71.0'), ('side', 'from'), ('from_release', 'v1.70.1'), ('to_release', 'v1.72.0')
            ) AS known (name, value) USING (name)
        ) AS arguments
        FROM pg_proc
        WHERE pronamespace = 'changelog'::regnamespace AND proname IN (TABLE public.promised)
    LOOP
        EXECUTE format('CREATE VIEW public.%I AS SELECT * FROM changelog.%I(%s)', 'my_' || ours.proname || ours.oid, ours.proname, ours.arguments);
    END LOOP;
END
$$;

-- What must come through: the ids, what upstream wrote, and the history.
CREATE VIEW public.must_last AS
SELECT 'entry' AS what, (entry_id, project, version, prs, markdown)::text AS value FROM changelog.entry_details
UNION ALL SELECT 'release', (id, project_id, version, version_order)::text FROM changelog.versions
UNION ALL SELECT 'source', (id, project_id, kind, CASE kind
    WHEN 'feature-gates' THEN regexp_replace(name, '^[0-9.]+/', '') -- a list of gates gains its minor
    ELSE name
END)::text FROM changelog.sources
UNION ALL SELECT 'load', (to_jsonb(l) - 'is_superseded')::text FROM public.my_loads l -- which the next load sets
UNION ALL SELECT 'warning', w::text FROM public.my_load_warnings w
UNION ALL SELECT 'revision', r::text FROM public.my_entry_revisions r
UNION ALL SELECT 'listing', l::text FROM (
    SELECT project, version, version_order FROM changelog.listed_between('kubernetes/kubernetes', '1.70.1', '1.72.0')
) AS l;
CREATE TABLE public.as_released AS TABLE public.must_last;

CREATE VIEW public.members AS SELECT change_id, array_agg(id ORDER BY id) AS entry_ids FROM changelog.entries GROUP BY change_id;
CREATE TABLE public.members_as_released AS TABLE public.members;
