FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN make build

# No shell and no Postgres: give it DATABASE_URL.
FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /src/bin/changelogdb /changelogdb
USER 65532:65532
ENTRYPOINT ["/changelogdb"]
CMD ["load", "--keep-going"]
