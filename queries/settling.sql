-- How many regressions were still open at each patch?
--
-- One row for each final release, newest minor first, with the confirmed regressions that it
-- has, as exposure finds them. A later patch of the minor fixes those in patchable, and only
-- a higher minor the rest. A minor has settled where patchable is near 0 and stays there.
-- days counts from the minor's .0.
--
-- needs: labels
-- param: minor minor: Only this minor.
-- param: highest integer: Only this many minors, from the top.
-- param: sig sig: Only changes of this SIG.
-- example: changelogdb query settling --minor 1.30
WITH minors AS (
    SELECT DISTINCT minor, minor_order
    FROM changelog.versions
    WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND NOT is_prerelease AND (@minor IS NULL OR minor = @minor)
    ORDER BY minor_order DESC
    LIMIT CASE WHEN @highest < 0 THEN 0 ELSE @highest END
)
SELECT
    minor, version AS release, released_on, days_since_first AS days,
    count(DISTINCT change_id) FILTER (WHERE @sig IS NULL OR sig = @sig) AS open,
    count(DISTINCT change_id) FILTER (WHERE (@sig IS NULL OR sig = @sig) AND is_patchable) AS patchable
FROM changelog.bi_settling
WHERE project = @project AND minor = ANY (ARRAY(SELECT minor FROM minors))
GROUP BY minor, minor_order, version, version_order, released_on, days_since_first
ORDER BY minor_order DESC, version_order;

-- notice: This is hindsight.
SELECT 'A regression is known only once it is fixed, so the newest patches of a minor look better than they are.';
