-- All that is concluded of the project's names. An event has a number until it has an id, and a verdict has that as its event_id.

CREATE TEMP TABLE new_events ON COMMIT DROP AS
SELECT
    0 AS number, type, name, kind, component, command, event, replacement, locked_to,
    version, version_order, first_order, evidence, entry_id, sigs, later_notes, detail
FROM changelog.name_events
WITH NO DATA;

CREATE TEMP TABLE new_names (LIKE changelog.known_names) ON COMMIT DROP;
CREATE TEMP TABLE new_spans (LIKE changelog.name_spans) ON COMMIT DROP;
CREATE TEMP TABLE new_verdicts (LIKE changelog.name_verdicts) ON COMMIT DROP;

CREATE TEMP TABLE changed_mentions (entry_id bigint, type text COLLATE "C", name text COLLATE "C", is_gained boolean) ON COMMIT DROP;
