-- How many changes did each SIG make, by minor and kind?
--
-- A change counts once, under the lowest minor in the range whose .0 or pre-release
-- lists it, or else whose patch does: backports do not add to it. It counts for
-- each of its SIGs, so do not add up across SIGs.
--
-- param: from release: Only changes listed in this release or a higher one.
-- param: to upper-release: Only changes listed in this release or a lower one.
-- param: sig sig[]: Only these SIGs.
-- example: changelogdb query sig-activity --from 1.30 --to 1.31
WITH placed AS (
    SELECT DISTINCT ON (change_id) change_id, minor, minor_order
    FROM changelog.listed_between(@project, @from, @to)
    ORDER BY change_id, is_patch, minor_order
)
SELECT coalesce(sig, '(none)') AS sig, minor, c.kind, count(*) AS changes
FROM placed
JOIN changelog.changes c ON c.id = placed.change_id
LEFT JOIN unnest(c.sigs) AS sig ON true
WHERE @sig IS NULL OR sig = ANY (@sig)
GROUP BY sig, minor_order, minor, c.kind
ORDER BY sig IS NULL, 1, minor_order DESC, changes DESC, c.kind;

-- notice when empty: A SIG is known only where a note or a label names it.
SELECT 'No loaded change in that range has one of these SIGs. Changes that name no SIG are left out.'
WHERE @sig IS NOT NULL;
