-- Every row that a load decides, without the ids and the history.
SELECT 'entry ' || (to_jsonb(e) - 'entry_id' - 'change_id' - 'updated_load_id' || jsonb_build_object('change', c.prs, 'change_text', c.text))::text
FROM changelog.entry_details e JOIN changelog.change_details c USING (change_id)
UNION ALL SELECT 'change ' || (to_jsonb(c) - 'change_id' - 'updated_load_id')::text FROM changelog.change_details c
UNION ALL SELECT 'author of ' || (c.prs, c.text, a.login)::text FROM changelog.change_authors a JOIN changelog.change_details c USING (change_id)
UNION ALL SELECT 'version ' || (to_jsonb(v) - 'id' - 'project_id' - 'source_id')::text FROM changelog.versions v
UNION ALL SELECT 'mention ' || (e.version, e.text, m.type, m.name, m.is_inferred)::text FROM changelog.mentions m JOIN changelog.entry_details e USING (entry_id)
UNION ALL SELECT 'names ' || (d.version, d.text, e.names)::text FROM changelog.entries e JOIN changelog.entry_details d ON d.entry_id = e.id
UNION ALL SELECT 'event said ' || (d.version, d.text, to_jsonb(e) - 'entry_id')::text FROM changelog.entry_events e JOIN changelog.entry_details d USING (entry_id)
UNION ALL SELECT 'event ' || (to_jsonb(d) - 'event_id' - 'change_id', n.first_order, n.later_notes)::text
FROM changelog.event_details d JOIN changelog.name_events n ON n.id = d.event_id
UNION ALL SELECT 'span ' || (to_jsonb(s) - 'project_id')::text FROM changelog.name_spans s
UNION ALL SELECT 'known ' || (to_jsonb(k) - 'project_id')::text FROM changelog.known_names k
UNION ALL SELECT 'verdict ' || (to_jsonb(v) - 'project_id' - 'event_id', n.name, n.kind, n.component, n.command, n.event, n.version)::text
FROM changelog.name_verdicts v LEFT JOIN changelog.name_events n ON n.id = v.event_id
UNION ALL SELECT 'advisory ' || (to_jsonb(a) - 'project_id')::text FROM changelog.advisories a
UNION ALL SELECT 'cve ' || c::text FROM changelog.bi_cve_releases c
UNION ALL SELECT 'stored fix ' || (to_jsonb(f) - 'project_id' - 'change_id')::text FROM changelog.stored_cve_fixes f
UNION ALL SELECT 'minor ' || (to_jsonb(m) - 'project_id')::text FROM changelog.stored_minors m
UNION ALL SELECT 'doubt ' || (to_jsonb(d) - 'project_id')::text FROM changelog.advisory_doubts d
UNION ALL SELECT 'range ' || (to_jsonb(r) - 'project_id')::text FROM changelog.advisory_ranges r
UNION ALL SELECT 'bumped ' || (e.text, e.bumped_modules)::text FROM changelog.entries e WHERE e.bumped_modules <> '{}'
UNION ALL SELECT 'cited ' || (e.text, e.cited_cves)::text FROM changelog.entries e WHERE e.cited_cves <> '{}'
UNION ALL SELECT 'traits ' || (e.text, e.traits)::text FROM changelog.entries e WHERE e.traits <> '{}'
UNION ALL SELECT 'support ' || s::text FROM changelog.vendor_support_dates s
UNION ALL SELECT 'dependency ' || d::text FROM changelog.dependency_details d
UNION ALL SELECT 'label ' || (to_jsonb(l) - 'source_id')::text FROM changelog.pr_labels l
UNION ALL SELECT 'kep ' || k::text FROM changelog.keps k
UNION ALL SELECT 'pr ' || p::text FROM changelog.pull_requests p
UNION ALL SELECT 'author ' || a::text FROM changelog.authors a
UNION ALL SELECT 'sig ' || slug FROM changelog.sigs
ORDER BY 1
