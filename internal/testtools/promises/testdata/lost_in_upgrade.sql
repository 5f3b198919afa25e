(TABLE public.as_released EXCEPT ALL TABLE public.must_last)
UNION ALL
-- A change may take another id only by merging or splitting.
SELECT 'change', released.change_id::text
FROM public.members_as_released released JOIN public.members USING (entry_ids)
WHERE released.change_id <> members.change_id
