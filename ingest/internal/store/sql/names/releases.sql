-- An order ends in four digits for the stage, which for any final release are those of v0.0.0.
SELECT
    id, version, minor, version_order AS order, minor_order, is_patch,
    -- Where no final release would repeat it, a pre-release's note is as good as any.
    is_prerelease AND (SELECT changelog.repeats_prereleases(name) FROM changelog.projects JOIN run ON project_id = id) AS is_prerelease,
    version_order - version_order % 10000 + final_stage AS final_order
FROM changelog.versions, changelog.version_order('0.0.0') AS final_stage
WHERE project_id = (SELECT project_id FROM run)
