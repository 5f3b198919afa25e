"""Creates the user admin, and imports assets/ over whatever an earlier import left.

Superset's own import commands take no password, and keep old charts.
"""

import os
from pathlib import Path

from flask import g
from sqlalchemy.engine import make_url
from superset.app import create_app

ASSETS = Path(__file__).parent / "assets"
DATABASE = "databases/changelogdb.yaml"
PLACEHOLDER = "postgresql://changelogdb_reader:XXXXXXXXXX@postgres/changelogdb"


def main() -> None:
    url = make_url(os.environ["CHANGELOGDB_READER_URL"]).set(drivername="postgresql")
    password = url.password or os.environ["CHANGELOGDB_READER_PASSWORD"]
    files = {path.relative_to(ASSETS).as_posix(): path.read_text() for path in ASSETS.rglob("*.yaml")}
    masked = url.set(password="X" * 10).render_as_string(hide_password=False)
    files[DATABASE] = files[DATABASE].replace(PLACEHOLDER, masked)

    app = create_app()
    with app.test_request_context():
        # This can be imported only once there is an app.
        from superset.commands.importers.v1.assets import ImportAssetsCommand

        users = app.appbuilder.sm
        g.user = users.find_user("admin") or users.add_user(
            "admin", "Admin", "", "admin@localhost", users.find_role("Admin"), os.environ["SUPERSET_ADMIN_PASSWORD"]
        )
        ImportAssetsCommand(files, passwords={DATABASE: password}).run()


if __name__ == "__main__":
    main()
