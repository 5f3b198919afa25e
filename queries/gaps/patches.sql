SELECT gap, message FROM changelog.patch_gaps(@project, @release)
