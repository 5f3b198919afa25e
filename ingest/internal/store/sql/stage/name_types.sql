INSERT INTO changelog.name_types (name, description, is_common_word, is_key)
SELECT * FROM unnest(@names::text[], @descriptions::text[], @are_common_words::boolean[], @are_keys::boolean[])
EXCEPT TABLE changelog.name_types
ON CONFLICT (name) DO UPDATE SET (description, is_common_word, is_key) = (excluded.description, excluded.is_common_word, excluded.is_key)
