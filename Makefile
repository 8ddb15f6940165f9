# `make`, `make serve` and `make dist` need only rustup. `make test` and `make bench` need Node.js too.

HOST := 127.0.0.1
PORT ?= 8080
ADDRESS ?=
# `make serve PEER_PORT=9000` also runs a broker, for friends on the same network.
PEER_PORT ?=
BROKER ?= $(if $(PEER_PORT),http://$(HOST):$(PEER_PORT)/,usual)
ICE ?= $(if $(PEER_PORT),none,usual)

export PATH := $(PATH):$(or $(CARGO_HOME),$(HOME)/.cargo)/bin:$(CURDIR)/node_modules/.bin

WASM_TARGET := wasm32-unknown-unknown
# A target with no standard library, so that a build fails if `std` creeps in.
BARE_TARGET := thumbv7em-none-eabi
BINDGEN_VERSION := $(shell sed -n '/^name = "wasm-bindgen".\{0,1\}$$/{n;s/[^0-9.]//g;p;}' Cargo.lock)
# The features are those that rustc uses. A stripped wasm no longer lists them.
WASM_FEATURES := --enable-bulk-memory --enable-multivalue --enable-mutable-globals \
	--enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext
SITE := cargo run --quiet --package tetro-site --
NODE_MODULES := node_modules/.package-lock.json
# A macro declares these modules, so `cargo fmt` does not find them.
FEATURES := $(wildcard crates/tetro-play/src/features/*/mod.rs)

need-target = test -d "$$(rustc --print target-libdir --target $(1))" || rustup target add $(1)
# Makes some targets, and says how long they took.
timed = (start=$$(date +%s); $(MAKE) --no-print-directory $(1) && echo "== $(1) took $$(($$(date +%s) - start)) s")
# A folder, and options.
wasm-pack = wasm-pack build crates/tetro-web --target no-modules --out-dir ../../$(1) --out-name tetro \
	--no-opt --no-typescript --no-pack --mode no-install $(2)
# A file, and a level.
wasm-opt = ! command -v wasm-opt >/dev/null || wasm-opt $(2) $(WASM_FEATURES) $(1) -o $(1)

.PHONY: build dist worker serve test check lint test-rust test-browser playwright size bench format tools packages browsers clean
.NOTPARALLEL:

build: tools
	$(call wasm-pack,www/pkg,--release)
	@$(SITE) embed
	@echo "Built. To play, open $(CURDIR)/index.html"

# The hosted site has the wasm's two entry points apart: the page's small, and the worker's fast.
# The page's is then cut in two, for which the splitter needs the linker's symbols.
dist: worker build
	cargo rustc --package tetro-web --target $(WASM_TARGET) --profile web \
		--no-default-features --features split -- -C link-arg=--emit-relocs
	@$(SITE) split $(or $(CARGO_TARGET_DIR),target)/$(WASM_TARGET)/web/tetro_web.wasm
	wasm-bindgen www/pkg/page/first.wasm --target no-modules --out-dir www/pkg/page --out-name tetro \
		--no-typescript --keep-lld-exports --remove-name-section
	$(call wasm-opt,www/pkg/page/tetro_bg.wasm,-Oz)
	$(call wasm-opt,www/pkg/page/split_later.wasm,-Oz)
	@$(SITE) dist --address '$(ADDRESS)' --broker '$(BROKER)' --ice '$(ICE)'
	@echo "Wrote the site to $(CURDIR)/dist, and the game in one file to dist/tetro.html"

# It comes before `build`, since the two replace each other in Cargo's cache and the tests want that one.
worker: tools packages
	$(call wasm-pack,www/pkg/worker,--release --no-default-features --features worker)
	$(call wasm-opt,www/pkg/worker/tetro_bg.wasm,-O3)

serve: dist
	@$(if $(PEER_PORT),peerjs --host $(HOST) --port $(PEER_PORT) & trap "kill -KILL $$!" EXIT INT TERM;) \
		$(SITE) serve '$(HOST):$(PORT)'

# The site is built beside the native checks, since each leaves a core idle for much of its time.
test: $(NODE_MODULES) tools
	@$(call timed,browsers dist) & site=$$!; $(call timed,lint) && $(call timed,test-rust); \
		native=$$?; wait $$site && exit $$native
	@$(call timed,playwright)
	@echo "== All passed"

# For everyday work: the native tests alone, with no browser and no Node.js.
check: test-rust

lint: $(NODE_MODULES)
	@echo "== Formatting, lints and types"
	@$(call need-target,$(WASM_TARGET))
	@$(call need-target,$(BARE_TARGET))
	@cargo fmt --version >/dev/null && cargo clippy --version >/dev/null \
		|| rustup component add rustfmt clippy
	cargo fmt --all --check
	rustfmt --edition 2024 --check $(FEATURES)
	cargo fmt --manifest-path fuzz/Cargo.toml --check
	cargo clippy --locked --workspace --exclude tetro-web --all-targets -- -D warnings
	cargo clippy --package tetro-web --all-targets --target $(WASM_TARGET) -- -D warnings
	cargo clippy --locked --manifest-path fuzz/Cargo.toml --target-dir target --no-default-features -- -D warnings
	cargo check --package tetro-core --package tetro-bot --package tetro-coach --target $(BARE_TARGET)
	npx biome ci --error-on-warnings
	npx tsc --project tsconfig.json
	npx tsc --project tsconfig.worker.json

# Alone, tetro-site is built with the features that `make dist` gives its dependencies, and so only once.
test-rust:
	@echo "== Native tests: the rules, the engine and the app"
	cargo test --workspace --exclude tetro-site --lib --bins --tests
	cargo test --workspace --exclude tetro-site --doc
	cargo test --package tetro-site

# For some of them: make test-browser ONLY=offline
test-browser: $(NODE_MODULES) browsers dist playwright

playwright:
	@echo "== Browser tests, of the site that was just built"
	npx playwright test $(ONLY)

size:
	@$(MAKE) --no-print-directory test-browser ONLY=size

# To measure other games in the same run: make bench PEERS="URL URL"
bench: $(NODE_MODULES) browsers dist
	node tests/bench/main.js $(PEERS)
	node tests/bench/room.js
	cargo bench --workspace --bench '*'
	@echo "== The engine again, in Chromium"
	@$(call need-target,wasm32-wasip1)
	CARGO_TARGET_WASM32_WASIP1_RUNNER=$(CURDIR)/tests/bench/wasi.js \
		cargo bench --package tetro-bot --bench '*' --target wasm32-wasip1

format: $(NODE_MODULES)
	cargo fmt --all
	rustfmt --edition 2024 $(FEATURES)
	cargo fmt --manifest-path fuzz/Cargo.toml
	npx biome check --write

# The command-line wasm-bindgen must be exactly the version of the locked library.
# Both tools do their work in a second or two, so they are not worth the minutes that optimising them takes.
tools:
	@command -v cargo >/dev/null || { echo "Tetro needs Rust: see https://rustup.rs"; exit 1; }
	@$(call need-target,$(WASM_TARGET))
	@wasm-pack build --help 2>/dev/null | grep -q -e --profile || cargo install --locked --debug wasm-pack
	@test "$$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $(BINDGEN_VERSION)" \
		|| cargo install --debug wasm-bindgen-cli --version $(BINDGEN_VERSION) --bin wasm-bindgen --no-default-features

# wasm-opt and esbuild make the hosted site smaller. It works without them.
packages:
	@test $(NODE_MODULES) -nt package-lock.json || npm ci 2>/dev/null \
		|| echo "Without Node.js and its packages, the site is a little larger."

browsers:
	@tests/support/install-browsers

$(NODE_MODULES): package-lock.json
	@command -v npm >/dev/null || { echo "The checks need Node.js 20 or later."; exit 1; }
	npm ci

clean:
	rm -rf dist www/pkg test-results
	cargo clean
