-- The scripts in derive/ work on the whole project, however small the run. See begin.sql.
SET LOCAL enable_nestloop = off;
