CREATE OR REPLACE FUNCTION changelog.event_order(event text) RETURNS int
IMMUTABLE PARALLEL SAFE
RETURN array_position('{added,alpha,beta,stable,default-on,default-off,locked,deprecated,renamed,removed}'::text[], event);

COMMENT ON FUNCTION changelog.event_order IS 'Internal: Sorts events as they come in a name''s life, which also puts the gravest last.';
