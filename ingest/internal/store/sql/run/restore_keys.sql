-- Adds the keys that set_keys_aside.sql took off, which checks every row.
DO $$
BEGIN
    EXECUTE (SELECT string_agg(to_add, '; ') FROM foreign_keys);
END
$$;
