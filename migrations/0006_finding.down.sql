DROP FUNCTION changelog.security_changes, changelog.changes_saying, changelog.resolve_release, changelog.find_release;
DROP INDEX changelog.entries_of_project, changelog.changes_of_project;
