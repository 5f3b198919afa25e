-- The .0 of each minor, loaded or not.
SELECT
    'v' || minor || '.0' AS version, minor, zero AS order, changelog.version_order(minor) AS minor_order,
    false AS is_patch, false AS is_prerelease, zero AS zero_order, zero AS final_order
FROM unnest(@minors::text[]) AS minor, changelog.version_order(minor || '.0') AS zero
