-- What did a pre-release list that the .0 does not?
--
-- Most of these changes shipped, and were only edited out; some were reverted. A
-- note whose PR the .0 lists in other words is left out. Until the .0 is loaded,
-- there are no rows.
--
-- param: minor minor required: The minor.
-- example: changelogdb query dropped-notes --minor 1.21
WITH final AS (
    SELECT e.change_id, ARRAY(SELECT number FROM changelog.entry_prs WHERE entry_id = e.id) AS prs
    FROM changelog.entries e
    WHERE e.version_id = (
        SELECT v.id FROM changelog.versions v JOIN changelog.projects p ON p.id = v.project_id
        WHERE p.name = @project AND v.version = 'v' || @minor || '.0'
    )
)
SELECT versions, kind, prs, sigs, text
FROM changelog.changes
WHERE id IN (
        SELECT change_id FROM changelog.listings WHERE project = @project AND minor = @minor AND is_prerelease AND NOT is_patch
        EXCEPT SELECT change_id FROM final
    )
    AND EXISTS (SELECT FROM final) AND (SELECT changelog.repeats_prereleases(@project))
    AND NOT prs && ARRAY(SELECT unnest(prs) FROM final)
ORDER BY prs, text COLLATE "C";

-- notice when empty: There may be nothing to compare.
SELECT CASE
    WHEN NOT bool_or(version = 'v' || @minor || '.0') THEN format('v%s.0 is not loaded, so there is nothing to compare with.', @minor)
    WHEN NOT bool_or(is_prerelease AND NOT is_patch) THEN format('No pre-release of v%s.0 is loaded, so there is nothing to compare.', @minor)
    WHEN NOT changelog.repeats_prereleases(@project) THEN 'This project''s releases do not repeat the notes of their pre-releases, so none is dropped.'
END
FROM changelog.versions
WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND minor = @minor;
