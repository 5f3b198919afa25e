SELECT ARRAY(SELECT DISTINCT kind FROM changelog.sources WHERE id IN (TABLE replaced_sources) ORDER BY kind)
