-- Whether a list of names has one. It stops at the first row that does, and so is far quicker than the list.
SELECT EXISTS (SELECT FROM (%s) AS listed (name) WHERE name = @name)
