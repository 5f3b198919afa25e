-- The scripts that follow, and the first questions after a large load, need statistics
-- before autovacuum comes round.
DO $$
BEGIN
    IF (SELECT count(*) FROM concluded) > (SELECT reltuples / 10 FROM pg_class WHERE oid = 'changelog.entries'::regclass) THEN
        ANALYZE changelog.projects, changelog.versions, changelog.entries, changelog.entry_prs, changelog.entry_authors, changelog.authors,
            changelog.entry_sigs, changelog.mentions, changelog.dependency_changes, changelog.advisory_blocks;
    END IF;
    IF (SELECT n FROM changed_facts WHERE kind = 'labels') > (SELECT reltuples / 10 FROM pg_class WHERE oid = 'changelog.pr_labels'::regclass) THEN
        ANALYZE changelog.source_labels, changelog.pr_labels;
    END IF;
END
$$;
