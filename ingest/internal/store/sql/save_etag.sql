UPDATE changelog.sources SET url = $2, etag = $3 WHERE id = $1
