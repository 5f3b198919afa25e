CREATE OR REPLACE FUNCTION changelog.metric_spellings(metric text) RETURNS SETOF text
IMMUTABLE PARALLEL SAFE ROWS 2
BEGIN ATOMIC
    SELECT DISTINCT spelling
    FROM (VALUES ('^(apiserver_flowcontrol|apiserver|kubelet|scheduler|kubeproxy|node_collector)_')) AS component (prefix),
        unnest(ARRAY[metric, regexp_replace(metric, '_(bucket|sum|count)$', '')]) AS whole,
        unnest(ARRAY[whole, regexp_replace(whole, prefix, '')]) AS spelling
    -- Without its prefix, scheduler_scheduler_goroutines would be another metric.
    WHERE spelling = whole OR spelling !~ prefix;
END;

COMMENT ON FUNCTION changelog.metric_spellings IS 'Internal: The ways in which a note may write a metric: as it is, without _bucket, _sum or _count, and without its component''s prefix.';
