DROP TABLE
    changelog.fleet_news,
    changelog.finding_history,
    changelog.version_history,
    changelog.judged_findings,
    changelog.judged_releases,
    changelog.judged_projects,
    changelog.cluster_acceptances,
    changelog.cluster_names,
    changelog.cluster_versions,
    changelog.clusters,
    changelog.fleet_files;

DELETE FROM changelog.loads WHERE project = 'fleet';
ALTER TABLE changelog.loads DROP CONSTRAINT command_is_known, ADD CONSTRAINT command_is_known CHECK (command IN ('load', 'forget'));
COMMENT ON COLUMN changelog.loads.command IS 'load or forget.';
