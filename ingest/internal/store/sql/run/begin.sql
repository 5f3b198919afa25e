-- Each statement must see what the run before this one committed, whatever the server's default.
BEGIN ISOLATION LEVEL READ COMMITTED;

-- Settings are local to the transaction, so they are safe behind PgBouncer.
SET LOCAL standard_conforming_strings = on;
SET LOCAL bytea_output = hex;
SET LOCAL DateStyle = 'ISO';
SET LOCAL work_mem = '64MB';
SET LOCAL jit = off;
SET LOCAL default_statistics_target = 20;
SET LOCAL random_page_cost = 1.1; -- the tables are small enough to be in memory

-- Statistics lag behind a transaction that fills the tables, and one wrong
-- guess of "one row" makes a nested loop quadratic. Hash joins are always linear,
-- so only what is known to be small may use nested loops.
SET LOCAL enable_nestloop = off
