-- Builds the indexes that set_indexes_aside.sql dropped.
DO $$
BEGIN
    EXECUTE (SELECT string_agg(definition, '; ') FROM plain_indexes);
END
$$;
