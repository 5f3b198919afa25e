ALTER TABLE changelog.entries DROP traits;
