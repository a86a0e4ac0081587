# Tools are installed in bin/, at these versions.
TEMPL := bin/templ-$(shell go list -m -f '{{.Version}}' github.com/a-h/templ)/templ
GOLANGCI_VERSION := v2.16.0
GOLANGCI := bin/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint

# Each new set of build flags compiles all of Kubernetes again, so -race is only
# for the packages that do not import its servers.
LIGHT := ./internal/cluster/auditlog ./internal/cluster/kind/mirror ./internal/cluster/pool ./internal/history/... \
	./internal/account ./internal/line ./internal/limit ./internal/bash ./internal/match ./internal/mission/... ./internal/nodeshell ./internal/store/... ./internal/workstation/...

# These tests run a program that they build, so Go cannot tell when a cached result is stale.
# They mostly wait, so more of them run at once than there are cores.
E2E := go test -count=1 -parallel 4 -timeout 40m ./e2e

# $(call BUILD,FOLDER,FLAGS) builds the server, and beside it the kubectl that starts faster.
BUILD = go build $2 -o $1/kubedrome ./cmd/server && go build $2 -o $1/kubedrome-kubectl ./cmd/kubectl

# The program is the one that those tests have built.
PROVE := bin/kubedrome mission test missions

PREFIX := $(HOME)/.local

.PHONY: test test-missions test-kind test-scale test-compose test-tools bench load lint generate dist install

test: test-tools
	go test -race $(LIGHT)
	go test $(filter-out $(shell go list $(LIGHT) ./e2e),$(shell go list ./...))
	$(E2E) -skip '^TestKind'
	$(PROVE) --smoke --engine embedded
	$(E2E) -v -run '^TestKindStory$$'

# Every answer of every mission that runs on embedded: some 500 clusters, which is too many for each commit.
test-missions:
	$(call BUILD,bin,-buildvcs=false)
	$(PROVE) --quick --engine embedded

# RUN picks tests by name, and leaves the missions out. KIND_NODE_IMAGE replaces the default node image.
test-kind: test-tools
	go test -count=1 -timeout 1h -v ./e2e -kind -run '$(or $(RUN),^TestKind)'
	$(if $(RUN),,KUBEDROME_KIND_IMAGE=$(KIND_NODE_IMAGE) $(PROVE) --quick --engine kind)

# The chart, on a kind cluster of three nodes. IMAGE is one of this commit that Docker has already.
test-scale: test-tools
	$(if $(IMAGE),,docker build --tag kubedrome:test .)
	go test -count=1 -timeout 1h -v ./e2e -scale-image '$(or $(IMAGE),kubedrome:test)' -run '^TestScale'

# The proofs of isolation, inside the container and with its settings. It has volumes of its own.
COMPOSE := docker compose --project-name kubedrome-test
test-compose:
	go test -c -o bin/e2e.test ./e2e
	$(COMPOSE) run --rm -T -e KUBEDROME_URL= -e KUBEDROME_MODE= -e TMPDIR=/data -v '$(CURDIR)/bin/e2e.test:/e2e.test:ro' --entrypoint tini kubedrome -- \
		/e2e.test -program /usr/local/bin/kubedrome -test.v -test.run '(ShellReachesNothing|HogHurts|DeletedLearner)/as_is'; \
		status=$$?; $(COMPOSE) down --volumes; exit $$status

test-tools:
	scripts/install-test-tools
	$(MAKE) --silent web/node_modules

# PEER is a command that prints a peer's figures as one JSON line, and KUBECTL is a stock one. See docs/performance.md.
BENCH = go run ./bench $(if $(RUNS),-runs $(RUNS))
bench:
	$(BENCH) $(if $(PEER),-peer '$(PEER)') $(if $(KUBECTL),-kubectl '$(KUBECTL)') -json bin/bench.json $(or $(PARTS),footprint pool kubectl mission commands exam)

load:
	$(BENCH) $(if $(LEARNERS),-learners $(LEARNERS)) $(if $(CAPACITY),-capacity $(CAPACITY)) $(if $(FOR),-for $(FOR)) $(or $(PARTS),rush crowd records chaos leaks)

dist:
	$(call BUILD,dist,-ldflags='-s -w')

install: dist
	install -d '$(DESTDIR)$(PREFIX)/bin'
	install dist/kubedrome dist/kubedrome-kubectl '$(DESTDIR)$(PREFIX)/bin/'

lint: $(GOLANGCI) web/node_modules
	go vet ./...
	$(GOLANGCI) run
	cd web && npx tsc

generate: $(TEMPL) web/node_modules
	go mod tidy
	$(TEMPL) fmt web/*.templ
	cd web && for file in *.templ; do ../$(TEMPL) generate -f $$file || exit; done
	scripts/vendor-web
	scripts/vendor-gateway-api
	go run ./cmd/coverage >docs/coverage.md

$(TEMPL):
	GOBIN=$(CURDIR)/$(@D) go install github.com/a-h/templ/cmd/templ@$(patsubst bin/templ-%,%,$(@D))

$(GOLANGCI):
	GOBIN=$(CURDIR)/$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

web/node_modules: web/package-lock.json
	cd web && npm ci --silent
	touch $@
