-- Adds the keys that set_keys_aside.sql took off, which checks every row.
DO $$
DECLARE
    key record;
BEGIN
    FOR key IN TABLE foreign_keys LOOP
        EXECUTE format('ALTER TABLE %s ADD CONSTRAINT %I %s', key.of_table, key.name, key.definition);
    END LOOP;
END
$$;
