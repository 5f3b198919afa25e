SELECT changelog.label_gap(@project, @from, @to) WHERE @from IS NOT NULL AND (%s)
