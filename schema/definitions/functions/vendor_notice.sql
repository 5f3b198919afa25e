CREATE OR REPLACE FUNCTION changelog.vendor_notice(vendor text) RETURNS text
IMMUTABLE PARALLEL SAFE
RETURN upper(vendor) || ' may have patched a CVE in its own build. See its security bulletins.';

COMMENT ON FUNCTION changelog.vendor_notice IS 'Internal: The notice that goes with the CVEs of a vendor''s release, or NULL without a vendor.';
