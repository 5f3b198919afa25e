-- "PVC stuck, activeDeadlineSeconds" gives pvc, stuck, activedeadlineseconds, active, deadline and seconds.
CREATE OR REPLACE FUNCTION changelog.symptom_terms(symptom text)
RETURNS TABLE (word text, place bigint, weight numeric, stem text, said_by tsquery)
IMMUTABLE PARALLEL SAFE ROWS 8
BEGIN ATOMIC
    WITH typed AS (
        SELECT typed_word, nth
        -- Half of all reports say "after upgrading", and they are not about the upgrade's own code.
        FROM regexp_replace(symptom COLLATE "C", '(after|since) (an |the |we )?(upgrad|updat)[a-z]*', ' ', 'gi') AS said,
            -- Any ASCII character but a letter or a digit ends a word.
            regexp_split_to_table(said, E'[\\x01-\\x2F\\x3A-\\x40\\x5B-\\x60\\x7B-\\x7F]+') WITH ORDINALITY AS t (typed_word, nth)
    ), words AS (
        SELECT lower(typed_word) AS word, nth, 1.0 AS weight FROM typed
        UNION ALL
        -- The parts of a name count for less, or one name would outweigh all the other words.
        SELECT lower(part), nth, 0.4
        FROM typed, regexp_split_to_table(typed_word, '(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})') AS part
        WHERE part <> typed_word
    ), stems AS (
        SELECT DISTINCT ON (stem) word, nth, weight, stem
        FROM words, unnest(tsvector_to_array(to_tsvector('english', word))) AS stem
        WHERE length(word) BETWEEN 2 AND 60 AND word !~ '^v?[0-9]{1,2}$' -- a piece of a version
            -- Any report has these, and they say nothing of what went wrong.
            AND word <> ALL ('{get,gets,got,keep,keeps,stay,stays,still,since,seems,want,wants,cannot,little,much,many,sometimes,randomly,suddenly}')
        ORDER BY stem, weight DESC, nth, word
    ), alike (forms) AS (
        -- Short forms, and the words that a report and a note use for one thing.
        VALUES
            ('{pvc,persistentvolumeclaim}'::text[]), ('{pv,persistentvolume}'), ('{crd,customresourcedefinition}'),
            ('{hpa,horizontalpodautoscaler}'), ('{pdb,poddisruptionbudget}'), ('{sts,statefulset}'), ('{svc,service}'),
            ('{lb,loadbalancer}'), ('{kcm,kube-controller-manager}'), ('{apiserver,api server}'), ('{dra,dynamic resource allocation}'),
            ('{ssa,server-side apply}'), ('{cert,certificate}'), ('{config,configuration,settings}'), ('{oom,oomkilled,memory}'),
            ('{crash,panic,segfault}'), ('{hang,stuck,deadlock,freeze}'), ('{slow,slower,latency,performance}'), ('{spam,flood,noisy}')
    )
    SELECT s.word, s.nth, s.weight, s.stem, (
        SELECT string_agg('(' || phraseto_tsquery('english', form)::text || ')', ' | ')::tsquery
        FROM (
            SELECT s.word
            UNION SELECT unnest(forms) FROM alike WHERE s.stem IN (SELECT btrim(phraseto_tsquery('english', one)::text, '''') FROM unnest(forms) AS one)
        ) AS all_forms (form)
    )
    FROM stems s
    ORDER BY s.weight DESC, s.nth, s.word
    LIMIT 40;
END;

COMMENT ON FUNCTION changelog.symptom_terms IS 'Internal: the first 40 words of a symptom that are worth looking for, each with what a note may say for it.';
