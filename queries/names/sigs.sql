SELECT slug FROM changelog.sigs ORDER BY slug
