WITH given AS MATERIALIZED (
    SELECT * FROM jsonb_to_recordset(@clusters::jsonb)
        AS c (name text, digest text, searched_projects text[], unread_files text[], lookalikes text[], runs jsonb, names jsonb, accepts jsonb)
), clusters AS (
    INSERT INTO changelog.clusters (name, file_id, digest, searched_projects, unread_files, lookalikes)
    SELECT name, @file_id::int, digest, searched_projects, coalesce(unread_files, '{}'), lookalikes FROM given
), versions AS (
    INSERT INTO changelog.cluster_versions (cluster, project, version, vendor, found_in)
    SELECT given.name, r.* FROM given, jsonb_to_recordset(runs) AS r (project text, version text, vendor text, found_in text)
), names AS (
    INSERT INTO changelog.cluster_names (cluster, project, names)
    SELECT given.name, nullif(n.key, ''), n.value FROM given, jsonb_each(names) AS n
)
INSERT INTO changelog.cluster_acceptances (cluster, id, gap, project, reason, until)
SELECT given.name, a.* FROM given, jsonb_to_recordset(accepts) AS a (id text, gap text, project text, reason text, until date)
