-- What did a SIG do in a year?
--
-- Totals first; then the proposals that it owns and that reached a stage, its changes, the
-- regressions among them, and their authors. A change is in the year that it first shipped.
--
-- A change is the SIG's if owning_sig says so. One that names the SIG beside others, and has
-- no owner, is "shared": it is listed, but its authors are not. An author is new if no change
-- of theirs that names the SIG shipped in an earlier year.
--
-- needs: labels
-- param: sig sig required: The SIG.
-- param: year integer required: The calendar year.
-- example: changelogdb query sig-report --sig network --year 2024
WITH touching AS MATERIALIZED (
    SELECT
        is_regression, prs, text, shipped_in, original_author_ids, extract(year FROM shipped_on) AS year,
        CASE WHEN owning_sig = @sig THEN 'own' WHEN owning_sig IS NULL THEN 'shared' END AS part
    FROM changelog.changes
    WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND (owning_sig = @sig OR @sig = ANY (sigs))
), this_year AS (
    SELECT * FROM touching WHERE year = @year AND part IS NOT NULL
), authors AS (
    SELECT
        login, CASE WHEN min(year) < @year THEN 'returning' ELSE 'new' END AS detail,
        count(*) FILTER (WHERE year = @year AND part = 'own') AS changes
    FROM touching CROSS JOIN unnest(original_author_ids) AS author_id JOIN changelog.authors a ON a.id = author_id
    GROUP BY login
), items AS (
    SELECT
        1 AS rank, 'proposal' AS topic, stage AS detail, NULL::bigint AS count, 'v' || minor || '.0' AS release,
        '{}'::int[] AS prs, format('KEP-%s: %s', number, title) AS text
    FROM changelog.kep_milestones
    WHERE project = @project AND owning_sig = @sig AND is_reached AND extract(year FROM released_on) = @year
    UNION ALL
    SELECT 2, 'regression', part, NULL, shipped_in, prs, text FROM this_year WHERE is_regression
    UNION ALL
    SELECT 3, 'author', detail, changes, NULL, '{}', login FROM authors WHERE changes > 0
    UNION ALL
    SELECT 4, 'change', part, NULL, shipped_in, prs, text FROM this_year
), totals (position, topic, detail, text) AS (
    VALUES
        (1, 'proposal', NULL, 'stages that its proposals reached'),
        (2, 'change', 'own', 'changes of its own'),
        (3, 'change', 'shared', 'changes that it shares, with no owner'),
        (4, 'regression', 'own', 'regressions fixed by changes of its own'),
        (5, 'regression', 'shared', 'regressions fixed by shared changes'),
        (6, 'author', 'new', 'new authors'),
        (7, 'author', 'returning', 'returning authors')
)
SELECT topic, detail, count, release, prs, text
FROM (
    SELECT
        0 AS rank, position, 'total' AS topic, NULL AS detail,
        (SELECT count(*) FROM items WHERE topic = t.topic AND detail = coalesce(t.detail, detail)) AS count,
        NULL AS release, '{}'::int[] AS prs, text
    FROM totals t
    UNION ALL
    SELECT rank, NULL, topic, detail, count, release, prs, text FROM items
) AS report
ORDER BY rank, position, detail COLLATE "C", count DESC, changelog.version_order(release), prs, text COLLATE "C";

-- notice: A year needs dates.
SELECT format('%s of the SIG''s changes are in a final release that has no date, so they are in no year. Load dates with --dates.', count(*))
FROM changelog.changes
WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project)
    AND (owning_sig = @sig OR @sig = ANY (sigs)) AND shipped_in IS NOT NULL AND shipped_on IS NULL
HAVING count(*) > 0;

-- notice: The loaded releases may cover only part of the year.
SELECT format('The loaded releases run from %s to %s. Nothing is known of the time before or after, nor who had written before.', min(released_on), max(released_on))
FROM changelog.versions
WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project)
HAVING extract(year FROM min(released_on)) >= @year OR extract(year FROM max(released_on)) <= @year;

-- notice: Without proposals, fewer changes have an owner.
SELECT 'No proposals are loaded, so none is listed, and their changes count as shared. Load them with --keps.'
WHERE NOT EXISTS (SELECT FROM changelog.keps WHERE project = @project);

-- notice: A changelog is not all of the work.
SELECT 'Work with no release note, such as tests, reviews and other repositories, is not counted.';
