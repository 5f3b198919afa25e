CREATE TEMP TABLE judging ON COMMIT DROP AS
SELECT
    at, (at AT TIME ZONE 'UTC')::date AS today,
    @changed_project::text AS changed_project, @fleet_changed::boolean AS fleet_changed, @is_forget::boolean AS is_forget
FROM clock_timestamp() AS at
