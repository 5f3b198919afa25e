-- Stores what each dates file says, and derives release_dates. Any file wins over
-- GitHub's releases, and then the one with the highest precedence.

DELETE FROM changelog.source_dates WHERE source_id IN (TABLE replaced_sources);

INSERT INTO changelog.source_dates (source_id, version, released_on, is_fallback)
SELECT source_id, fact ->> 'version', (fact ->> 'released_on')::date, (fact ->> 'is_fallback')::boolean FROM staged_facts WHERE kind = 'dates';

WITH winners AS (
    SELECT DISTINCT ON (version) s.project_id, d.version, d.released_on, d.source_id, d.is_fallback
    FROM changelog.source_dates d
    JOIN changelog.sources s ON s.id = d.source_id
    WHERE s.project_id = (SELECT project_id FROM run)
    ORDER BY version, d.is_fallback, s.precedence DESC
), undated AS (
    DELETE FROM changelog.release_dates
    WHERE project_id = (SELECT project_id FROM run) AND version NOT IN (SELECT version FROM winners)
), dated AS (
    INSERT INTO changelog.release_dates AS d (project_id, version, released_on, source_id, is_fallback)
    TABLE winners
    EXCEPT SELECT project_id, version, released_on, source_id, is_fallback FROM changelog.release_dates WHERE project_id = (SELECT project_id FROM run)
    ON CONFLICT (project_id, version) DO UPDATE
    SET (released_on, source_id, is_fallback) = (excluded.released_on, excluded.source_id, excluded.is_fallback)
    RETURNING version
)
INSERT INTO changed_facts SELECT 'dates', count(*) FROM dated;
