CREATE OR REPLACE FUNCTION changelog.pr_url(repository text, number int, written_url text) RETURNS text
IMMUTABLE PARALLEL SAFE
RETURN coalesce(written_url, 'https://github.com/' || repository || '/pull/' || number::text);

COMMENT ON FUNCTION changelog.pr_url IS 'Internal: The address of a row of entry_prs: as its note wrote it, or else its page on GitHub.';
