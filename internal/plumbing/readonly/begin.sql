BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
-- How statements are read and values are written, whatever the server's defaults.
SET LOCAL standard_conforming_strings = on;
SET LOCAL bytea_output = 'hex';
SET LOCAL DateStyle = 'ISO';
SET LOCAL IntervalStyle = 'postgres';
SET LOCAL TimeZone = 'UTC0'; -- unlike the name UTC, it needs no time zone data on the server
SET LOCAL jit = off; -- compiling takes longer than any question does
SET LOCAL random_page_cost = 1.1; -- the tables fit in memory, and by the default a look-up often loses to a scan of every project
SET LOCAL work_mem = '32MB';
SET LOCAL cursor_tuple_fraction = 1 -- a statement gets the same plan with a limit as without
