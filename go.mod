module github.com/changelogdb/changelogdb

go 1.26.0

require github.com/yuin/goldmark v1.8.8
