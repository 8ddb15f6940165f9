# `make`, `make serve` and `make dist` need only rustup. `make test` and `make bench` need Node.js too.

HOST := 127.0.0.1
PORT ?= 8080
ADDRESS ?=

export PATH := $(PATH):$(or $(CARGO_HOME),$(HOME)/.cargo)/bin:$(CURDIR)/node_modules/.bin

WASM := www/pkg/tetro_bg.wasm
WASM_TARGET := wasm32-unknown-unknown
# A target with no standard library, so that a build fails if `std` creeps in.
BARE_TARGET := thumbv7em-none-eabi
BINDGEN_VERSION := $(shell sed -n '/^name = "wasm-bindgen".\{0,1\}$$/{n;s/[^0-9.]//g;p;}' Cargo.lock)
# Each of these makes the gzipped wasm smaller. LLVM's options come and go, so rustc is asked for each.
LLVM_OPTIONS := max-store-memcpy=1 max-store-memmove=1 max-store-memset=1 disable-lsr \
	disable-machine-licm enable-pre=false enable-load-pre=false
if-known = $(shell rustc $(1) --print cfg >/dev/null 2>&1 && echo $(1))
WASM_RUSTFLAGS = -Clink-arg=-zstack-size=262144 \
	$(foreach option,$(LLVM_OPTIONS),$(call if-known,-Cllvm-args=-$(option)))
# The features are those that rustc uses. A stripped wasm no longer lists them.
WASM_OPT := wasm-opt --low-memory-unused --zero-filled-memory --skip-pass=merge-similar-functions \
	--one-caller-inline-max-function-size 40 --flatten --rereloop -Oz -Oz --dealign \
	--strip-producers --strip-target-features \
	--enable-bulk-memory --enable-multivalue --enable-mutable-globals \
	--enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext
SITE := cargo run --quiet --package tetro-site --
NODE_MODULES := node_modules/.package-lock.json

need-target = test -d "$$(rustc --print target-libdir --target $(1))" || rustup target add $(1)

.PHONY: build dist serve test lint test-rust test-browser size bench format tools shrinkers browsers clean
.NOTPARALLEL:

build: tools
	CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="$(WASM_RUSTFLAGS)" \
	wasm-pack build crates/tetro-web --target no-modules --out-dir ../../www/pkg --out-name tetro \
		--profile web --no-opt --no-typescript --no-pack --mode no-install
	@if command -v wasm-opt >/dev/null; then \
		$(WASM_OPT) $(WASM) -o $(WASM).small && mv $(WASM).small $(WASM) \
			|| echo "wasm-opt failed, so the wasm stays a little larger."; \
	fi
	@$(SITE) embed
	@echo "Built. To play, open $(CURDIR)/index.html"

dist: shrinkers build
	@$(SITE) dist '$(ADDRESS)'
	@echo "Wrote the site to $(CURDIR)/dist, and the game in one file to dist/tetro.html"

serve: dist
	@$(SITE) serve '$(HOST):$(PORT)'

test: lint test-rust test-browser

lint: $(NODE_MODULES)
	@$(call need-target,$(WASM_TARGET))
	@$(call need-target,$(BARE_TARGET))
	@cargo fmt --version >/dev/null && cargo clippy --version >/dev/null \
		|| rustup component add rustfmt clippy
	cargo fmt --all --check
	cargo fmt --manifest-path fuzz/Cargo.toml --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	cargo clippy --package tetro-web --all-targets --target $(WASM_TARGET) -- -D warnings
	cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target -- -D warnings
	cargo check --package tetro-core --package tetro-bot --target $(BARE_TARGET)
	npx biome ci --error-on-warnings
	npx tsc --project tsconfig.json
	npx tsc --project tsconfig.worker.json

test-rust:
	cargo test --workspace

# For some of them: make test-browser ONLY=offline
test-browser: $(NODE_MODULES) browsers dist
	npx playwright test $(ONLY)

size:
	@$(MAKE) --no-print-directory test-browser ONLY=size

# To measure other games in the same run: make bench PEERS="URL URL"
bench: $(NODE_MODULES) browsers dist
	node tests/bench/main.js $(PEERS)
	cargo bench --workspace --bench '*'

format: $(NODE_MODULES)
	cargo fmt --all
	cargo fmt --manifest-path fuzz/Cargo.toml
	npx biome check --write

# The command-line wasm-bindgen must be exactly the version of the locked library.
tools:
	@command -v cargo >/dev/null || { echo "Tetro needs Rust: see https://rustup.rs"; exit 1; }
	@$(call need-target,$(WASM_TARGET))
	@wasm-pack build --help 2>/dev/null | grep -q -e --profile || cargo install --locked wasm-pack
	@test "$$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $(BINDGEN_VERSION)" \
		|| cargo install wasm-bindgen-cli --version $(BINDGEN_VERSION) --bin wasm-bindgen

# wasm-opt and esbuild make the site smaller, but it works without them.
shrinkers:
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
