-- Which known CVEs and regressions does my release still have?
--
-- First a row if your minor is past its end of life, then CVEs, then regressions.
--
-- "fixed in a later patch" is what a later release of your minor fixes.
-- "no fix in this minor" is what only later minors fix, and "no fix yet" what none does.
-- "named again later" is a CVE that you have a fix for, and that a later note
-- takes up again. Read that note: yours may have been partial.
-- "probably fixed" is a CVE that a later minor fixes by bumping a module, where
-- the notes of your release already take that module as far.
--
-- A CVE is listed if any source says that it applies: an OSV record, a block about
-- it in a changelog, or a later note that fixes it. Without records, a CVE that only
-- later minors fix is mostly listed too, since blocks name only supported minors.
--
-- A regression is left out if its fix blames a release after yours. One that only
-- later minors fix is listed if it is known to be older than your release.
--
-- It misses regressions that no label or note confirms.
--
-- param: release release required: The release you run.
-- param: patchable flag: Only what a later patch of your minor fixes, and the end of life.
-- param: type choice(cve,regression,end-of-life)[]: Only rows of these types.
-- param: min-score score: Leave out CVEs with a lower CVSS score, from 0 to 10. Rows with no score stay.
-- param: ignore text[]: Leave out these CVEs, by any of their ids, and the regressions with these PR numbers.
-- param: on date default=today: The day for which the end of life is judged.
-- param: vendor vendor: Whose support dates count, if the release does not show it.
-- needs: nothing
-- example: changelogdb query exposure --release 1.28.11 --patchable --type cve,end-of-life --fail-on-rows
WITH found AS (
    SELECT * FROM changelog.release_findings(@project, @release)
    UNION ALL
    SELECT
        'end-of-life', 'no more fixes', NULL, NULL, NULL, NULL, NULL, '{}',
        changelog.end_of_life_text(s.minor, @vendor, s.end_of_life), 'support dates', s.minor, s.url, '{}'
    FROM changelog.vendor_support_on(@project, @vendor, @on) AS s
    WHERE s.minor = changelog.minor(@release) AND s.status = 'end-of-life'
)
SELECT type, status, fixed_in, cve, rating, score, introduced_in, prs, text, evidence, affected, url
FROM found
WHERE changelog.is_wanted(type, status, score, @patchable, @type, @min_score)
    AND NOT EXISTS (
        SELECT FROM unnest(ids) AS id, unnest(@ignore) AS ignored
        WHERE upper(id COLLATE "C") = upper(ltrim(ignored, '#') COLLATE "C")
    )
ORDER BY
    array_position('{end-of-life,cve,regression}', type), status <> 'fixed in a later patch', score DESC NULLS LAST,
    changelog.semver_key(fixed_in), cve COLLATE "C", prs, text COLLATE "C";

-- notice: Extended support is no end of life, but it is paid for. And a vendor's builds have fixes of their own.
SELECT format('%s %s left standard support on %s, and is in extended support until %s.', upper(@vendor), minor, end_of_standard_support, end_of_life)
FROM changelog.vendor_support_on(@project, @vendor, @on)
WHERE @vendor IS NOT NULL AND minor = changelog.minor(@release) AND status = 'extended-support'
UNION ALL
SELECT changelog.vendor_notice(@vendor) WHERE @type IS NULL OR 'cve' = ANY (@type);

-- gap advisories, labels, support, newer-release, stale, ranges: --ignore closes the last for one advisory.
SELECT gap, CASE gap
    WHEN 'ranges' THEN 'These advisories may apply, but cannot be judged. Read each, and --ignore those that do not. ' || string_agg(message, '; ' ORDER BY ordinality) || '.'
    ELSE min(message)
END
FROM changelog.exposure_gaps(@project, ARRAY[@release], @vendor, @type, @patchable, @min_score, @on) WITH ORDINALITY
WHERE NOT EXISTS (
    SELECT FROM unnest(ids) AS id, unnest(@ignore) AS ignored WHERE upper(id COLLATE "C") = upper(ignored COLLATE "C")
)
GROUP BY gap, CASE WHEN gap <> 'ranges' THEN ordinality END
ORDER BY min(ordinality);

-- notice: Where to go.
WITH minors AS MATERIALIZED (
    SELECT * FROM changelog.vendor_support_on(@project, @vendor, @on)
), mine AS (
    SELECT *, changelog.semver_key(newest_release) > changelog.semver_key(@release) AS has_later_patch
    FROM minors WHERE minor = changelog.minor(@release)
), oldest_supported AS (
    SELECT * FROM minors
    WHERE status IN ('supported', 'maintenance', 'extended-support') AND minor_order > (SELECT minor_order FROM mine)
    ORDER BY minor_order
    LIMIT 1
)
SELECT sentence
FROM mine
LEFT JOIN oldest_supported s ON true
CROSS JOIN LATERAL (VALUES
    (1, CASE WHEN mine.has_later_patch THEN format('Go to %s, the newest patch of %s, for all that is fixed in a later patch.', mine.newest_release, mine.minor) END),
    (2, CASE WHEN mine.status = 'end-of-life' THEN concat(
        mine.minor, ' gets no more fixes.', ' The nearest minor that does is ' || s.minor || coalesce(', at ' || s.newest_release, '') || '.'
    ) END)
) AS sentences (position, sentence)
ORDER BY position;

-- notice: Without records, the answer lacks nearly half of the CVEs.
SELECT changelog.no_advisory_notice(@project) WHERE @type IS NULL OR 'cve' = ANY (@type);

-- notice: An id with a typing error would silently ignore nothing.
SELECT format('--ignore %s matches no CVE or PR that is loaded.', ignored)
FROM unnest(@ignore) WITH ORDINALITY AS given (ignored, position), upper(ltrim(ignored, '#') COLLATE "C") AS typed, changelog.projects p
WHERE @ignore IS NOT NULL AND p.name = @project
    AND NOT EXISTS (SELECT FROM changelog.stored_cve_fixes WHERE project_id = p.id AND cve = typed)
    AND NOT EXISTS (
        SELECT FROM changelog.advisories a, unnest(a.id || a.aliases) AS known WHERE a.project_id = p.id AND upper(known) = typed
    )
    AND NOT EXISTS (SELECT FROM changelog.advisory_doubts d, unnest(d.ids) AS known WHERE d.project_id = p.id AND upper(known) = typed)
    AND NOT EXISTS (SELECT FROM changelog.pull_requests WHERE number = CASE WHEN typed ~ '^[0-9]{1,9}$' THEN typed::int END)
ORDER BY position;
