TABLE to_place
UNION ALL SELECT version FROM added_releases
EXCEPT SELECT version FROM staged_releases WHERE gone
