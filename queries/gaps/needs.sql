SELECT gap, message FROM changelog.source_gaps(@project, ARRAY[%s])
