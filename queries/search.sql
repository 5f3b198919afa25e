-- Which changes say this?
--
-- Notes that hold the exact string come first, in any letter case and also as
-- part of a word. Then come those that hold all its words in some form. Each
-- group is ranked by relevance, and shows the wording that matched best.
-- "KEP-3866" also finds the changes whose links or labels lead to that KEP.
--
-- project: one or all
-- param: text text required: Words, a flag, a path or part of a name.
-- param: from release: Only changes listed in this release or a higher one.
-- param: to upper-release: Only changes listed in this release or a lower one.
-- param: kind kind[]: Only changes of these kinds. Security includes any that is tagged so or names a CVE.
-- needs: labels when @kind IS NOT NULL
-- example: changelogdb query search --text=--pod-infra-container-image
SELECT hit.match, c.kind, c.versions, c.prs, hit.text
FROM changelog.changes_saying(@project, @text) AS hit
JOIN changelog.changes c ON c.id = hit.change_id
WHERE (coalesce(@from, @to) IS NULL OR c.id IN (SELECT change_id FROM changelog.listed_between(@project, @from, @to)))
    AND (@kind IS NULL OR c.kind = ANY (@kind) OR c.is_security AND 'security' = ANY (@kind))
ORDER BY array_position('{exact,kep,words}', hit.match), hit.rank DESC, c.last_order DESC NULLS LAST, c.prs, hit.text COLLATE "C";

-- notice when empty: Say what was searched, since a CVE may be only in an advisory.
SELECT CASE
    WHEN @text COLLATE "C" ~* '^(CVE|GHSA|GO)-[0-9a-z]{4}-' THEN 'Only notes were searched. For advisories too: changelogdb query cves --id ID'
    WHEN @kind IS NOT NULL OR coalesce(@from, @to) IS NOT NULL THEN 'No loaded note that passes the filters says this.'
    ELSE 'No loaded note says this. A change may have other words, or no note.'
END;

-- notice: A symptom in its reporter's words seldom has them all in common with the note of its fix.
SELECT 'Few notes have all these words. To rank those that have some: changelogdb query symptom TEXT'
WHERE strpos(@text, ' ') > 0 AND (SELECT count(*) FROM changelog.changes_saying(@project, @text)) < 3;
