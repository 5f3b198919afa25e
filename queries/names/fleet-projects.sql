SELECT DISTINCT project FROM changelog.cluster_versions ORDER BY project
