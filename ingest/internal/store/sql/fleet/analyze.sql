ANALYZE changelog.version_history, changelog.finding_history, changelog.fleet_news
