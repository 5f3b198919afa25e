# import_dashboard.py uses an internal API of this version.
FROM apache/superset:4.1.2
USER root
RUN pip install --no-cache-dir psycopg2-binary
USER superset
COPY . /changelogdb
CMD ["/changelogdb/start.sh"]
