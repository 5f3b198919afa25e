SELECT changelog.label_gap(@project, @from, @to) WHERE %s
