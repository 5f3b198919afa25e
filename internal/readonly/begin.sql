BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
SET LOCAL DateStyle = 'ISO';
SET LOCAL TimeZone = 'UTC';
SET LOCAL jit = off; -- compiling takes longer than any question does
SET LOCAL work_mem = '32MB'
