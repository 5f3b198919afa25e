DROP INDEX changelog.versions_by_name;
