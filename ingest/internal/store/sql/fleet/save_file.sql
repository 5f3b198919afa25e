WITH added AS (
    INSERT INTO changelog.fleet_files (location) SELECT @location::text WHERE @id::int = 0 RETURNING id
), moved AS (
    UPDATE changelog.fleet_files SET location = @location::text WHERE id = @id::int AND location <> @location::text
)
SELECT coalesce((TABLE added), @id::int)
