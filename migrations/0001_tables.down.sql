DROP TABLE
    changelog.dependency_changes, changelog.advisories, changelog.advisory_blocks, changelog.mentions,
    changelog.entry_sigs, changelog.sigs, changelog.entry_authors, changelog.authors,
    changelog.pr_labels, changelog.entry_prs, changelog.pull_requests, changelog.entry_revisions,
    changelog.entries, changelog.changes, changelog.release_dates, changelog.versions,
    changelog.sources, changelog.projects, changelog.load_warnings, changelog.loads;
DROP DOMAIN changelog.kind;
DROP FUNCTION changelog.minor, changelog.version_order;
