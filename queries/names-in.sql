-- Which flags, gates, metrics, APIs and labels exist in a minor?
--
-- From the loaded references and lists of gates. The pages of flags leave out the
-- hidden ones, and the page of labels has only some.
--
-- param: minor minor required: The minor.
-- param: type name-type[]: Only these types. Without it, all but field.
-- param: component component[]: Only the flags of these programs.
-- example: changelogdb query names-in 1.33 --type api
SELECT type, name, kind, component
FROM changelog.minor_names
WHERE project = @project AND minor = @minor
    AND (type = ANY (@type) OR @type IS NULL AND type NOT IN (SELECT name FROM changelog.name_types WHERE is_common_word))
    AND (@component IS NULL OR component = ANY (@component))
ORDER BY type COLLATE "C", component, name, kind;

-- notice: What has no list is left out.
SELECT 'The reference of ' || @minor || ' is not loaded for ' || string_agg(file, ', ' ORDER BY file COLLATE "C") || ', so those names are left out.'
FROM changelog.missing_references(@project, @minor, NULL)
HAVING count(*) > 0;

-- notice when empty: Only lists say what exists.
SELECT 'No loaded list has such a name in ' || @minor || '. Lists are loaded with --reference and --feature-gates.';
