SELECT plan.id, coalesce(r.version, '') AS version, coalesce(old.markdown, '') AS old, coalesce(new.markdown, '') AS new
FROM plan
JOIN staged_releases r USING (release_no)
LEFT JOIN staged_entries new USING (note_no)
LEFT JOIN changelog.entries old ON old.id = plan.entry_id
WHERE r.source_id = @source_id AND plan.by_parser AND old.markdown IS DISTINCT FROM new.markdown
