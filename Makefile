SAMPLE := testdata/sample --labels testdata/sample/labels --dates testdata/sample/dates \
	--apis testdata/sample/apis --feature-gates testdata/sample/feature-gates \
	--advisories testdata/sample/advisories --support testdata/sample/support \
	--keps testdata/sample/keps --reference testdata/sample/reference
FLEET := testdata/fleet/stack.yaml
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null)
PLATFORMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64
BUILD := CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X main.buildVersion=$(VERSION)'

.PHONY: build demo demo-web test update freeze lint fuzz bench test-dashboard dist

build:
	@$(BUILD) -o bin/changelogdb ./cmd/changelogdb

# Loads the made-up sample, or SOURCE, into a throwaway database.
demo: build
	@dir=$$(mktemp -d) && trap 'rm -rf "$$dir"' EXIT && \
	$(if $(SOURCE),,echo 'The sample is made up: none of its releases, PRs or people exist.' &&) \
	bin/changelogdb load --data-dir "$$dir" $(if $(SOURCE),"$$SOURCE",$(SAMPLE)) && \
	$(if $(SOURCE),,printf '\nWhat does an upgrade to 1.72 break in these files?\n\n' && \
		bin/changelogdb check --from 1.70.3 --to 1.72 testdata/sample/cluster --data-dir "$$dir" &&) \
	printf '\nWhich regressions touched SIG Network?\n\n' && \
	bin/changelogdb query regressions --sig network --data-dir "$$dir" $(if $(SOURCE),,&& \
		printf '\nWhat does a fleet run, and what is it exposed to?\n\n' && \
		bin/changelogdb load --quiet --config $(FLEET) --data-dir "$$dir" && \
		bin/changelogdb query fleet --on 2099-10-02 --data-dir "$$dir")

# The same, but it serves the page until Ctrl-C, on LISTEN if that is set.
demo-web: build
	@dir=$$(mktemp -d) && trap 'rm -rf "$$dir"' EXIT && trap 'exit' INT TERM HUP && \
	$(if $(SOURCE),,echo 'The sample is made up: none of its releases, PRs or people exist.' &&) \
	bin/changelogdb load --data-dir "$$dir" $(if $(SOURCE),"$$SOURCE",$(SAMPLE)) && \
	$(if $(SOURCE),,bin/changelogdb load --quiet --config $(FLEET) --data-dir "$$dir" &&) \
	bin/changelogdb web --data-dir "$$dir" $(if $(LISTEN),--listen "$$LISTEN")

# need gives the name of a program, unless that or one of its other names or paths is installed.
need = $(if $(shell for name in $(1); do command -v "$$name" || true; done),,$(firstword $(1)))
MISSING = $(strip $(foreach program,psql pg_dump pg_restore bash zsh fish,$(call need,$(program))) \
	$(call need,initdb /usr/lib/postgresql/*/bin/initdb /usr/pgsql-*/bin/initdb) \
	$(call need,chromium chromium-browser google-chrome /Applications/*Chrom*.app/Contents/MacOS/*))

test:
	$(if $(MISSING),$(error the tests lack $(MISSING); "apt install postgresql chromium zsh fish" installs all that they need))
	go test -timeout 30m ./...

# Rewrites the golden files and the generated docs. Read the diff.
update:
	go test ./cmd/changelogdb ./ingest ./ingest/internal/parse ./schema/migrate -update

# Records this checkout as the release called RELEASE. See docs/releasing.md.
freeze:
	$(if $(RELEASE),,$(error name the release: make freeze RELEASE=v1.2.0))
	go test ./internal/testtools/promises -run TestFreeze -count 1 -freeze '$(RELEASE)'

lint:
	go vet -tags dashboard ./...
	GOOS=windows go vet ./cmd/... ./internal/plumbing/embedded
	golangci-lint run
	ruff check --no-cache deploy
	mypy --strict --ignore-missing-imports --cache-dir /dev/null deploy/superset
	shellcheck .ci/run deploy/superset/start.sh
	docker-compose --profile bi --profile load config --quiet

fuzz:
	go test ./schema -run '^$$' -fuzz . -fuzztime 1m
	go test ./ingest/internal/parse -run '^$$' -fuzz . -fuzztime 10m -fuzzminimizetime 10x

# See docs/performance.md.
bench: build
	go run ./internal/testtools/bench $(if $(CLUSTER),--cluster "$$CLUSTER") \
		$(if $(MANIFESTS),--manifests "$$MANIFESTS") $(if $(PLUTO),--pluto "$$PLUTO") $(PARTS)

# See docs/dashboards.md.
test-dashboard:
	go test ./deploy -tags dashboard -run TestDashboard -count 1 -timeout 20m -v

dist:
	@set -e; rm -rf dist; for platform in $(PLATFORMS); do \
		name=changelogdb-$(VERSION)-$$platform; mkdir -p dist/$$name; \
		GOOS=$${platform%-*} GOARCH=$${platform#*-} $(BUILD) -o dist/$$name/ ./cmd/changelogdb; \
		cp -R README.md CHANGELOG.md LICENSE docs deploy dist/$$name; rm dist/$$name/deploy/*.go; \
		tar -C dist -czf dist/$$name.tar.gz $$name; rm -r dist/$$name; echo dist/$$name.tar.gz; \
	done
