UPDATE changelog.projects
SET (published_sources, programs, programs_with_commands, carrier_flags, reference_files)
    = (@sources, @programs, @programs_with_commands, @carrier_flags, @reference_files::jsonb)
WHERE id = (SELECT project_id FROM run) AND (published_sources, programs, programs_with_commands, carrier_flags, reference_files)
    <> (@sources, @programs, @programs_with_commands, @carrier_flags, @reference_files::jsonb)
