-- The sources that had a good check in the last six days, and no trouble since. A load each day thus checks them every week.
SELECT ARRAY(
    SELECT source_id FROM changelog.source_checks(@project) WHERE trouble IS NULL AND last_good_check_at > now() - interval '6 days'
)
