-- The scripts in derive/ join temporary tables that have no statistics, however small the run. See run/begin.sql.
SET LOCAL enable_nestloop = off;
