SELECT pg_xact_status(@id::text::xid8)
