SELECT EXISTS (SELECT FROM changelog.clusters)
