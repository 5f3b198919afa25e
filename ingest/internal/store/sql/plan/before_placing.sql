-- Finds the releases whose places must be worked out.

ANALYZE run, staged_releases;

CREATE TEMP TABLE added_releases ON COMMIT DROP AS
SELECT r.* FROM staged_releases r
WHERE r.version IS NOT NULL AND NOT r.gone
    AND r.version NOT IN (SELECT version FROM changelog.versions WHERE project_id = (SELECT project_id FROM run));

-- Only a release that comes or goes can move the others.
CREATE TEMP TABLE to_place ON COMMIT DROP AS
SELECT version FROM changelog.versions
WHERE project_id = (SELECT project_id FROM run)
    AND (EXISTS (TABLE added_releases) OR EXISTS (SELECT FROM staged_releases WHERE gone AND version IS NOT NULL));

CREATE TEMP TABLE placed (
    version text COLLATE "C" NOT NULL,
    version_order bigint NOT NULL,
    minor_order bigint NOT NULL,
    is_patch boolean NOT NULL,
    is_prerelease boolean NOT NULL
) ON COMMIT DROP;
