-- The minors that had ended a year ago. No answer and no status asks for a recent check of such a minor's files.
SELECT ARRAY(
    SELECT minor FROM changelog.support_on(@project, current_date - 365) WHERE status = 'end-of-life'
    EXCEPT SELECT cycle FROM changelog.support_dates WHERE project = @project AND life_ended AND end_of_life IS NULL -- no one says when
)
