-- Which flags, gates, metrics, APIs and labels differ between two minors?
--
-- change is new or gone. A type, and a program's flags, are compared only if a list
-- of both minors is loaded. A flag that is gone from its page may be only hidden:
-- the questions lifecycle and check also weigh the notes.
--
-- param: from minor required: The earlier minor.
-- param: to minor required: The later minor.
-- param: type name-type[]: Only these types. Without it, all but field.
-- param: component component[]: Only the flags of these programs.
-- example: changelogdb query names-changed 1.33 1.34 --type metric
WITH listed AS MATERIALIZED (
    SELECT type, name, kind, component, bool_or(minor = @from) AS was_there, bool_or(minor = @to) AS is_there
    FROM changelog.minor_names
    WHERE project = @project AND minor IN (@from, @to)
        AND (type = ANY (@type) OR @type IS NULL AND type NOT IN (SELECT name FROM changelog.name_types WHERE is_common_word))
        AND (@component IS NULL OR component = ANY (@component))
    GROUP BY type, name, kind, component
)
SELECT CASE WHEN is_there THEN 'new' ELSE 'gone' END AS change, type, name, kind, component
FROM (
    SELECT *, bool_or(was_there) OVER list AND bool_or(is_there) OVER list AS has_both_lists
    FROM listed
    WINDOW list AS (PARTITION BY type, component)
) AS compared
WHERE has_both_lists AND was_there <> is_there
ORDER BY is_there, type COLLATE "C", component, name, kind;

-- notice: What has no list is not compared.
SELECT 'The reference of ' || minor || ' is not loaded for ' || string_agg(file, ', ' ORDER BY file COLLATE "C") || ', so those names are not compared.'
FROM (SELECT @from UNION SELECT @to) AS asked (minor), changelog.missing_references(@project, minor, NULL)
GROUP BY minor
ORDER BY changelog.version_order(minor);

-- notice when empty: Only lists say what exists.
SELECT 'No loaded list shows a difference. Lists are loaded with --reference and --feature-gates.';
