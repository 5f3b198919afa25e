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
-- An empty result is no all-clear: standard error says which sources it lacks.
-- It also misses regressions that no label or note confirms.
--
-- param: release release required: The release you run.
-- param: patchable flag: Only what a later patch of your minor fixes, and the end of life.
-- param: type choice(cve,regression,end-of-life)[]: Only rows of these types.
-- param: min-score score: Leave out CVEs with a lower CVSS score, from 0 to 10. Rows with no score stay.
-- param: ignore text[]: Leave out these CVEs, by any of their ids, and the regressions with these PR numbers.
-- param: on date default=today: The day for which the end of life is judged.
-- param: vendor vendor: Whose support dates count, if the release does not show it.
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
FROM changelog.vendor_support_on(@project, @vendor, @on) WITH ORDINALITY -- not inlined, and so not planned without a vendor
WHERE @vendor IS NOT NULL AND minor = changelog.minor(@release) AND status = 'extended-support'
UNION ALL
SELECT upper(@vendor) || ' may have patched a CVE in its own build. See its security bulletins.' WHERE @type IS NULL OR 'cve' = ANY (@type);

-- notice: Where to go, and what is known to be out but is not loaded.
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
), unloaded AS (
    SELECT newest_release AS version FROM minors WHERE newest_loaded IS NULL
    UNION
    SELECT d.version FROM changelog.release_dates d
    WHERE d.project_id = (SELECT id FROM changelog.projects WHERE name = @project)
        AND d.version NOT LIKE '%-%' AND changelog.minor(d.version) NOT IN (SELECT minor FROM minors)
), newest_unloaded AS (
    SELECT version FROM unloaded
    WHERE changelog.version_order(version) > (SELECT max(minor_order) FROM minors WHERE newest_loaded IS NOT NULL)
    ORDER BY changelog.version_order(version) DESC
    LIMIT 1
)
SELECT sentence
FROM mine
LEFT JOIN oldest_supported s ON true
LEFT JOIN newest_unloaded u ON true
CROSS JOIN LATERAL (VALUES
    (1, CASE WHEN mine.has_later_patch THEN format('Go to %s, the newest patch of %s, for all that is fixed in a later patch.', mine.newest_release, mine.minor) END),
    (2, CASE WHEN mine.status = 'end-of-life' THEN concat(
        mine.minor, ' gets no more fixes.', ' The nearest minor that does is ' || s.minor || coalesce(', at ' || s.newest_release, '') || '.'
    ) END),
    (3, CASE WHEN mine.newest_release <> mine.newest_loaded THEN format(
        '%s is out, but %s is loaded only up to %s, so fixes are missing here. Load its newer notes.', mine.newest_release, mine.minor, mine.newest_loaded
    ) END),
    (4, u.version || ' is out, but its minor is not loaded, so what only newer minors fix is missing here.'),
    (5, CASE WHEN mine.status = 'unknown' AND (@type IS NULL OR 'end-of-life' = ANY (@type)) THEN format(
        'No support dates are loaded for %s, so it may be past its end of life. Load them with --support.', mine.minor
    ) END)
) AS sentences (position, sentence)
ORDER BY position;

-- notice: Without records, the answer lacks nearly half of the CVEs.
SELECT changelog.source_notice(@project, 'advisories') WHERE @type IS NULL OR 'cve' = ANY (@type);

-- notice: Most regressions are known only from labels.
SELECT changelog.source_notice(@project, 'labels') WHERE @type IS NULL OR 'regression' = ANY (@type);

-- notice: Advisories are optional, so loads go on without them when they cannot be fetched.
WITH last_check AS (
    SELECT finished_at FROM changelog.loads
    WHERE project = @project AND source_ids && ARRAY(
        SELECT s.id FROM changelog.sources s JOIN changelog.projects p ON p.id = s.project_id WHERE p.name = @project AND s.kind = 'advisories'
    )
    ORDER BY id DESC
    LIMIT 1
)
SELECT format('Advisories were last loaded on %s, so newer CVEs are missing.', to_char(finished_at AT TIME ZONE 'UTC', 'YYYY-MM-DD'))
FROM last_check
WHERE finished_at < now() - interval '7 days' AND (@type IS NULL OR 'cve' = ANY (@type));

-- notice: A record may give versions of a Go module that are not the project's releases: v0.311.3 for Prometheus 3.11.3.
SELECT format('These advisories may apply, but name versions that are no releases of this project, so they cannot be judged: %s.', string_agg(cve, ', ' ORDER BY cve))
FROM (
    SELECT r.cve
    FROM changelog.advisory_ranges r JOIN changelog.release_place(@project, @release) AS mine USING (project_id)
    WHERE r.evidence = 'record' AND (@type IS NULL OR 'cve' = ANY (@type)) AND @release NOT LIKE 'v0.%'
        AND r.cve = ANY (ARRAY( -- for speed: most projects have none
            SELECT cve FROM changelog.advisory_ranges
            WHERE project_id = (SELECT id FROM changelog.projects WHERE name = @project) AND fixed LIKE 'v0.%'
        ))
        -- Whatever its version, a fix is in the releases of years after the advisory.
        AND (substring(r.cve FROM '^(?:CVE|GO)-([0-9]{4})-')::int < extract(year FROM mine.latest_date) - 1) IS NOT TRUE
    GROUP BY r.cve
    HAVING bool_and(r.fixed LIKE 'v0.%') AND bool_and(r.fixed_order IS NULL)
        AND NOT bool_or(r.from_key <= changelog.semver_key(@release) AND changelog.semver_key(@release) < r.until_key)
) AS unjudged
HAVING count(*) > 0;

-- notice: An id with a typing error would silently ignore nothing.
SELECT format('--ignore %s matches no CVE or PR that is loaded.', ignored)
FROM unnest(@ignore) AS ignored, upper(ltrim(ignored, '#') COLLATE "C") AS typed, changelog.projects p
WHERE @ignore IS NOT NULL AND p.name = @project
    AND NOT EXISTS (SELECT FROM changelog.stored_cve_fixes WHERE project_id = p.id AND cve = typed)
    AND NOT EXISTS (
        SELECT FROM changelog.advisories a, unnest(a.id || a.aliases) AS known WHERE a.project_id = p.id AND upper(known) = typed
    )
    AND NOT EXISTS (SELECT FROM changelog.pull_requests WHERE number = CASE WHEN typed ~ '^[0-9]{1,9}$' THEN typed::int END);
