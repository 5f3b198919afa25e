SELECT answer.*, each_project.name AS project
FROM (
%s
) AS each_project, LATERAL (
%s
) AS answer
