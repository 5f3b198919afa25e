UPDATE changelog.sources SET url = @url, etag = @etag WHERE id = @id
