DROP FUNCTION changelog.security_changes, changelog.changes_saying, changelog.resolve_release, changelog.find_release;
