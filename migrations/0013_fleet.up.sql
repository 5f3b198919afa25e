ALTER TABLE changelog.source_support ADD vendor text COLLATE "C", ADD end_of_standard_support date;
COMMENT ON COLUMN changelog.source_support.vendor IS 'Whose dates they are, such as eks; NULL for the project''s own.';
COMMENT ON COLUMN changelog.source_support.end_of_standard_support IS 'The day after which only its vendor''s extended support is left, until end_of_life.';
