-- Which regressions were fixed?
--
-- One row for each change, confirmed ones first, newest first. A regression is
-- confirmed by a kind/regression label (evidence: label) or by a note that says
-- so (text). The other changes under "Bug or Regression" follow as possible
-- (heading). Most regressions are known only from labels, so load those too.
--
-- project: one or all
-- param: sig sig[]: Only changes of these SIGs.
-- param: from release: Only changes listed in this release or a higher one.
-- param: to upper-release: Only changes listed in this release or a lower one.
-- param: introduced-in version: Only those that a note blames on this minor or release.
-- param: confirmed flag: Leave out the possible ones.
-- needs: labels
-- example: changelogdb query regressions --sig network --confirmed
SELECT
    CASE WHEN is_regression THEN 'confirmed' ELSE 'possible' END AS status,
    regression_evidence AS evidence, introduced_in, versions, prs, sigs, text
FROM changelog.change_details c
WHERE project = @project
    -- The evidence 'heading' means only that it is filed under bugs.
    AND (is_regression OR (regression_evidence = 'heading' AND NOT @confirmed))
    AND (@sig IS NULL OR sigs && @sig)
    AND (coalesce(@from, @to) IS NULL OR change_id IN (SELECT change_id FROM changelog.listed_between(@project, @from, @to)))
    -- Each backport may blame its own branch.
    AND (@introduced_in IS NULL OR change_id IN (
        SELECT change_id FROM changelog.entries
        WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project)
            AND introduced_in IS NOT NULL
            AND ltrim(@introduced_in, 'v') IN (
                introduced_in,                      -- 1.28.3 finds a note that blames 1.28.3,
                introduced_in || '.0',              -- 1.28.0 one that blames 1.28,
                split_part(introduced_in, '-', 1),  -- 1.28.0 one that blames 1.28.0-rc.1,
                changelog.minor(introduced_in)      -- and 1.28 any of these
            )
    ))
ORDER BY is_regression DESC, last_order DESC NULLS LAST, prs DESC, text COLLATE "C";

-- notice: The filter sees only the few notes that blame a version.
SELECT 'Most notes blame no version, so they are left out, and other regressions may stem from this one too.'
WHERE @introduced_in IS NOT NULL;

-- notice when empty: Silence is no all-clear.
SELECT 'That is no all-clear: a regression is known here only once a loaded release fixes it, and a note or a label says so.';

-- gap newer-release, stale: A regression is known only once a later release fixes it.
SELECT gap, message FROM changelog.patch_gaps(@project, 'v' || changelog.minor(@introduced_in) || '.0') WHERE @introduced_in IS NOT NULL;
