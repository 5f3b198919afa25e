CREATE OR REPLACE FUNCTION changelog.end_of_life_text(minor text, vendor text, day date) RETURNS text
STABLE PARALLEL SAFE
RETURN concat(upper(vendor) || ' ', minor, ' is past its end of life', ', which was on ' || to_char(day, 'YYYY-MM-DD'), '.');

COMMENT ON FUNCTION changelog.end_of_life_text IS 'Internal: The words of an end of life among findings.';
