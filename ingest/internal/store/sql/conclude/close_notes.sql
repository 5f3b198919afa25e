CLOSE notes;
ANALYZE concluded (entry_id);
