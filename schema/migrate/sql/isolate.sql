-- At a stricter level, one who waited for the lock would not see what its holder committed.
SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
