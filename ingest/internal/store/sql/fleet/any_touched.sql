SELECT EXISTS (SELECT FROM touched_projects)
