ALTER TABLE changelog.entries ADD traits text[] COLLATE "C" NOT NULL DEFAULT '{}';
COMMENT ON COLUMN changelog.entries.traits IS 'What its wording shows it to be, beyond its kind, such as changes-default.';

-- The stored notes have none until the rules have read them again.
UPDATE changelog.projects SET rules_version = 0;
