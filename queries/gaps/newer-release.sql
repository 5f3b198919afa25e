SELECT changelog.newer_patch_gap(@project, @release)
