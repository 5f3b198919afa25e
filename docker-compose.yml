# Secrets come from the environment or from .env; a service that lacks one says so and stops.
#
#   docker compose up -d postgres      needs POSTGRES_PASSWORD
#   docker compose run --rm loader
#   docker compose --profile bi up     see docs/dashboards.md
services:
  postgres:
    image: postgres:18
    environment:
      POSTGRES_USER: changelogdb
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    ports: ["127.0.0.1:5432:5432"]
    volumes: ["postgres:/var/lib/postgresql"]
    healthcheck:
      # Over TCP, because the image's first start runs a passing server on the socket only.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, changelogdb]
      interval: 2s
      retries: 30

  loader: &loader
    profiles: [load]
    build: .
    command: [load, --keep-going]
    environment:
      DATABASE_URL: postgres://changelogdb@postgres/changelogdb
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
      GITHUB_TOKEN: ${GITHUB_TOKEN:-}
    depends_on:
      postgres: { condition: service_healthy }

  migrate:
    <<: *loader
    profiles: [bi]
    command: [migrate, up]

  reader:
    profiles: [bi]
    image: postgres:18
    command: [psql, "postgres://changelogdb@postgres/changelogdb", -f, /readonly.sql]
    environment:
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
      CHANGELOGDB_READER_PASSWORD: ${CHANGELOGDB_READER_PASSWORD:-}
    volumes: ["./deploy/readonly.sql:/readonly.sql:ro"]
    depends_on:
      migrate: { condition: service_completed_successfully }

  superset:
    profiles: [bi]
    build: deploy/superset
    environment:
      CHANGELOGDB_READER_URL: postgres://changelogdb_reader@postgres/changelogdb
      CHANGELOGDB_READER_PASSWORD: ${CHANGELOGDB_READER_PASSWORD:-}
      SUPERSET_ADMIN_PASSWORD: ${SUPERSET_ADMIN_PASSWORD:-}
      SUPERSET_SECRET_KEY: ${SUPERSET_SECRET_KEY:-}
      SUPERSET_BIND: 0.0.0.0:8088
    ports: ["127.0.0.1:8088:8088"]
    volumes: ["superset:/app/superset_home"]
    depends_on:
      reader: { condition: service_completed_successfully }

volumes:
  postgres:
  superset:
