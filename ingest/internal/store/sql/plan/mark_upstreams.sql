UPDATE plan SET by_parser = false WHERE id IN (SELECT unnest(@ids::int[]))
