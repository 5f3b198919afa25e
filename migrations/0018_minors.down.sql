DROP INDEX changelog.changes_requiring_action, changelog.changes_of_proposals;
DROP TABLE changelog.stored_minors;
