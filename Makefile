export CGO_ENABLED := 0

.PHONY: build install demo test test-mail test-browser lint lint-page api api-snapshot bench bench-browser soak tournament dist

build:
	go build -o turnpost ./cmd/turnpost

# The README's cron line expects this PREFIX.
PREFIX ?= /usr/local
BINDIR = $(DESTDIR)$(PREFIX)/bin

# The rename keeps cron from starting half a program.
install: turnpost
	test -d "$(BINDIR)" || install -d "$(BINDIR)"
	install -m 755 turnpost "$(BINDIR)/turnpost.new"
	mv -f "$(BINDIR)/turnpost.new" "$(BINDIR)/turnpost"

# Unlike "build", this needs no Go while the program is up to date, and root may have none.
SOURCES := go.mod go.sum $(shell find cmd engine gamedata internal mail orders report rules \
	-name testdata -prune -o -type f ! -name '*_test.go' ! -name '.*' -print)
turnpost: $(SOURCES)
	@command -v go >/dev/null || { echo './turnpost is missing or out of date, and Go is not on the path; run "make" first, without sudo' >&2; exit 1; }
	$(MAKE) build

demo: build
	./turnpost demo

test:
	go test ./...

# Needs root, Postfix and Dovecot 2.3.
test-mail:
	go test -count=1 -tags realmail -run RealMail ./cmd/... ./dev/...

# Needs Chromium and Firefox. One package at a time, as each runs both at once.
BROWSER_TESTS = $(shell grep -rl --include='*_test.go' '^//go:build browser' .)
test-browser:
	go test -count=1 -p 1 -tags browser -run Browser $(sort $(dir $(BROWSER_TESTS)))

# BENCH=Turn/100k picks some; the world of a million units runs only if named.
BENCH ?= Turn|Submit|Phases|Mailbox|Battle|Heavy|Desk
bench:
	go test -run '^$$' -bench '$(BENCH)' $(if $(findstring million,$(BENCH)),,-skip '/^million') -benchtime 3x -timeout 1h ./...
	go test -run '^$$' -bench Query ./rules

# Needs Chromium.
bench-browser:
	go test -tags browser -run '^$$' -bench Browser -benchtime 10x ./cmd/internal/client

soak:
	go test -run '^$$' -bench Soak -benchtime 1x -timeout 1h ./dev/bench

tournament:
	go test -run 'Tournament|CompaniesPay' -v -timeout 1h ./cmd/internal/bot -games 200

lint:
	@unformatted=$$(gofmt -l cmd dev engine gamedata internal mail orders report rules); if [ -n "$$unformatted" ]; then echo "not formatted:"; echo "$$unformatted"; exit 1; fi
	go vet -tags realmail,browser ./...
	go tool staticcheck -tags realmail,browser ./...

# Type-checks and lints the browser client. Needs Node 18 and npm, as nothing else does.
lint-page: node_modules/.package-lock.json
	npx tsc
	npx eslint .

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

# Fails if the exported API is incompatible with the last release's.
api:
	dev/api/run check

# At a release, makes its API the one that "make api" holds later commits to.
api-snapshot:
	dev/api/run renew

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
dist:
	go run ./dev/dist $(VERSION)
