SELECT DISTINCT module FROM changelog.dependency_details WHERE project = $1 ORDER BY module
