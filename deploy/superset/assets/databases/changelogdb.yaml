version: 1.0.0
uuid: 75d948ce-e777-51a0-bce4-8f574d5a92ee
database_name: changelogdb
sqlalchemy_uri: postgresql://changelogdb_reader:XXXXXXXXXX@postgres/changelogdb
expose_in_sqllab: true
allow_csv_upload: false
extra: {}
