CREATE OR REPLACE FUNCTION changelog.cluster_uses(cluster text, project text) RETURNS jsonb
STABLE PARALLEL SAFE
RETURN (
    SELECT jsonb_agg(use ORDER BY n.project NULLS FIRST, position)
    FROM changelog.cluster_names n, jsonb_array_elements(n.names) WITH ORDINALITY AS uses (use, position)
    WHERE n.cluster = cluster_uses.cluster AND (n.project IS NULL OR n.project = cluster_uses.project)
);

COMMENT ON FUNCTION changelog.cluster_uses IS 'Internal: The names in a cluster''s files that may be a project''s, as the question check takes them; NULL if there are none.';
