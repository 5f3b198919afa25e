SELECT count(*) FROM changelog.fleet_news WHERE at = (SELECT at FROM judging)
