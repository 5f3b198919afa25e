DELETE FROM changelog.source_support WHERE vendor IS NOT NULL;
ALTER TABLE changelog.source_support DROP vendor, DROP end_of_standard_support;
