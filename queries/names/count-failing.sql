SELECT count(*) FROM (
%s
) AS answer WHERE %s IS NULL
