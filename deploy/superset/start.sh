#!/bin/sh
# Sets Superset up, imports the dashboard, and serves it. It can be run again.
set -eu
: "${SUPERSET_HOME:?names the folder for the data of Superset}"
: "${SUPERSET_SECRET_KEY:?must be a long random string that stays the same}"
: "${SUPERSET_ADMIN_PASSWORD:?is the password for the user admin}"
: "${CHANGELOGDB_READER_URL:?is the address of the read-only login}"

here=$(cd "$(dirname "$0")" && pwd)
export FLASK_APP=superset SUPERSET_CONFIG_PATH="$here/superset_config.py" PYTHONDONTWRITEBYTECODE=1

superset db upgrade
superset init
python "$here/import_dashboard.py"
exec gunicorn --bind "${SUPERSET_BIND:-127.0.0.1:8088}" --threads 8 --timeout 120 'superset.app:create_app()'
