-- Nearly every function starts by finding a release by its name, and a plan does so for each step.
CREATE INDEX versions_by_name ON changelog.versions (project_id, version);
