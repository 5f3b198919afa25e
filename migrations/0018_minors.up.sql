CREATE TABLE changelog.stored_minors (
    project_id int NOT NULL REFERENCES changelog.projects ON DELETE CASCADE,
    minor text COLLATE "C" NOT NULL,
    minor_order bigint,
    released_on date,
    newest_loaded text COLLATE "C",
    newest_release text COLLATE "C",
    unloaded text[] COLLATE "C" NOT NULL,
    left_out_tag text,
    PRIMARY KEY (project_id, minor)
);
COMMENT ON TABLE changelog.stored_minors IS 'Internal: One row for each minor that is loaded, or of which some source names a release.';
COMMENT ON COLUMN changelog.stored_minors.project_id IS 'The project.';
COMMENT ON COLUMN changelog.stored_minors.minor IS '1.28.';
COMMENT ON COLUMN changelog.stored_minors.minor_order IS 'Sorts as the minors do.';
COMMENT ON COLUMN changelog.stored_minors.released_on IS 'The date of its .0, if that is loaded.';
COMMENT ON COLUMN changelog.stored_minors.newest_loaded IS 'Its newest loaded release: a final one that is not yanked, if it has any.';
COMMENT ON COLUMN changelog.stored_minors.newest_release IS 'Its newest release that any source names.';
COMMENT ON COLUMN changelog.stored_minors.unloaded IS 'Its final releases that some source names, and whose notes are not loaded; newest first.';
COMMENT ON COLUMN changelog.stored_minors.left_out_tag IS 'The tag of one of those, if it is left out for its prefix.';
UPDATE changelog.projects SET rules_version = 0; -- so that the next load fills it

CREATE INDEX changes_requiring_action ON changelog.changes (project_id) WHERE action_required;
CREATE INDEX changes_of_proposals ON changelog.changes (project_id) WHERE keps <> '{}';
