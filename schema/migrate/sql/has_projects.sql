SELECT EXISTS (SELECT FROM changelog.projects)
