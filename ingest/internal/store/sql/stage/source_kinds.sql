INSERT INTO changelog.source_kinds (name, description)
SELECT * FROM unnest(@names::text[], @descriptions::text[])
ON CONFLICT DO NOTHING
