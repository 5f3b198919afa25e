SELECT DISTINCT module FROM changelog.dependency_details WHERE project = @project ORDER BY module
