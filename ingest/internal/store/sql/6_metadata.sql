-- Labels and dates.

WITH forgotten AS (
    DELETE FROM changelog.pr_labels WHERE source_id IN (SELECT source_id FROM forgotten_sources) RETURNING number, repository
)
INSERT INTO touched_prs (number, repository)
TABLE forgotten UNION ALL SELECT number, repository FROM staged_labels;

INSERT INTO changelog.pr_labels (number, repository, kinds, areas, sigs, kep_urls, action_required, source_id)
SELECT number, repository, kinds, areas, sigs, kep_urls, action_required, source_id FROM staged_labels
ON CONFLICT (number, repository) DO UPDATE
SET (kinds, areas, sigs, kep_urls, action_required, source_id)
    = (excluded.kinds, excluded.areas, excluded.sigs, excluded.kep_urls, excluded.action_required, excluded.source_id);

DELETE FROM changelog.release_dates WHERE source_id IN (SELECT source_id FROM forgotten_sources);

INSERT INTO changelog.release_dates (project_id, version, released_on, source_id)
SELECT project_id, version, released_on, source_id FROM staged_dates, run
ON CONFLICT (project_id, version) DO UPDATE SET (released_on, source_id) = (excluded.released_on, excluded.source_id);

UPDATE changelog.versions v SET released_on = known.released_on
FROM (
    SELECT v.id, coalesce(d.released_on, v.heading_date) AS released_on
    FROM changelog.versions v JOIN run USING (project_id) LEFT JOIN changelog.release_dates d USING (project_id, version)
) AS known
WHERE v.id = known.id AND v.released_on IS DISTINCT FROM known.released_on;

-- The steps that follow, and the first queries after a large load, need statistics
-- before autovacuum comes round.
DO $$
BEGIN
    IF (SELECT count(*) FROM plan) > (SELECT reltuples / 10 FROM pg_class WHERE oid = 'changelog.entries'::regclass) THEN
        ANALYZE changelog.projects, changelog.versions, changelog.entries, changelog.entry_prs, changelog.entry_authors, changelog.authors,
            changelog.entry_sigs, changelog.mentions, changelog.dependency_changes, changelog.advisories, changelog.advisory_blocks;
    END IF;
    IF (SELECT count(*) FROM staged_labels) > (SELECT reltuples / 10 FROM pg_class WHERE oid = 'changelog.pr_labels'::regclass) THEN
        ANALYZE changelog.pr_labels;
    END IF;
END
$$;
