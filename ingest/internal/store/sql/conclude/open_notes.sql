ANALYZE concluded_again;

SET LOCAL cursor_tuple_fraction = 1; -- all of it is read
DECLARE notes NO SCROLL CURSOR FOR
SELECT entry_id, coalesce(version, '') AS release, s.kind, s.marks, s.section, s.text, s.markdown
FROM incoming JOIN staged_entries s USING (note_no)
UNION ALL
SELECT entry_id, coalesce(v.version, ''), e.kind, e.marks, e.section, e.text, e.markdown
FROM concluded_again
JOIN changelog.entries e ON e.id = entry_id
LEFT JOIN changelog.versions v ON v.id = e.version_id;
