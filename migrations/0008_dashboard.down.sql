DROP VIEW changelog.bi_cve_first_fixes, changelog.bi_deprecation_sigs, changelog.bi_entry_sigs;
