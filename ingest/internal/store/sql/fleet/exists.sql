-- A fleet that has just lost its last cluster still has history to close.
SELECT EXISTS (SELECT FROM changelog.clusters) OR EXISTS (SELECT FROM changelog.version_history WHERE cleared_at IS NULL)
