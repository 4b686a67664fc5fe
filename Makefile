# make                       the libraries and the command, ready to install
# make run [PUZZLE=...]      solve the reference example, or your puzzle, from C
# make test                  the Rust tests and the C programs (test-rust, test-c [ONLY=name])
# make install, uninstall    with PREFIX, LIBDIR and DESTDIR
# make dist                  a relocatable archive in target/dist
# make npm                   the npm package, as a .tgz in target/dist
# make web [PORT=8000]       serve the page in web/
# make bench [BENCH=name]    the benchmarks
# make lint                  rustfmt and clippy
# make header                refresh include/sudoku.h

CARGO ?= cargo
CARGO_TARGET_DIR ?= target
# PROFILE=dev is quicker to build, and slower to run. `make run` has a quicker profile of its own.
PROFILE ?= release
PREFIX ?= /usr/local
LIBDIR ?= lib
DESTDIR ?=
PYTHON ?= python3
PORT ?= 8000
BENCH ?= $(basename $(notdir $(wildcard bench/src/bin/*.rs bench/*.c bench/*.py bench/javascript.mjs)))

OUT = $(CARGO_TARGET_DIR)/$(patsubst dev,debug,$(PROFILE))
BUILD = $(CARGO) build --profile $(PROFILE) --locked
MANIFESTS := Cargo.toml $(wildcard bench/Cargo.toml)
STAGE := $(OUT)/stage
SOURCES := $(shell find Cargo.* build.rs cli include packaging src -type f)

export CC LDFLAGS PREFIX LIBDIR DESTDIR
# Incremental compilation makes a first build a fifth slower.
export CARGO_INCREMENTAL ?= 0

.PHONY: build compile install uninstall dist npm web run test test-rust test-c bench lint header clean

build: $(STAGE).done

compile:
	$(BUILD) --workspace

# A file, so that `make && sudo make install` does not run cargo as root.
$(STAGE).done: $(SOURCES)
	$(BUILD) --workspace
	packaging/stage.sh $(OUT) $(STAGE)
	@touch $@

install: build
	@packaging/install.sh install $(STAGE)

uninstall:
	@packaging/install.sh uninstall

dist: build
	@packaging/install.sh dist $(STAGE) $(CARGO_TARGET_DIR)/dist

npm:
	CARGO="$(CARGO)" bindings/js/build.sh $(CARGO_TARGET_DIR)

web: npm
	rm -rf web/libsudoku && cp -r $(CARGO_TARGET_DIR)/npm/package web/libsudoku
	$(PYTHON) -u -m http.server $(PORT) --bind 127.0.0.1 --directory web

# Only the program writes to standard output. The puzzle is text, to make and to the shell alike.
unexport PUZZLE
run: PROFILE = quick
run: export SUDOKU_PUZZLE := $(value PUZZLE)
run:
	@$(BUILD) --package libsudoku --no-default-features --features ffi >&2
	@$(CC) -std=c99 -O2 -Iinclude examples-c/solve.c -o $(OUT)/solve \
		-L$(OUT) -lsudoku -Wl,-rpath,"$$(cd $(OUT) && pwd)" >&2
	@$(OUT)/solve $${SUDOKU_PUZZLE:+"$$SUDOKU_PUZZLE"}

test: test-rust test-c

# The ignored tests are those that read the public collections.
test-rust:
	$(CARGO) test --workspace --locked $(if $(SUDOKU_PUZZLES),-- --include-ignored)

test-c:
	$(BUILD) --workspace --lib
	tests/run-c.sh $(OUT) $(ONLY)

# One at a time, whatever -j says.
bench: compile
	@for name in $(BENCH); do $(MAKE) --no-print-directory bench-$$name || exit; done

# The peer that is compiled in gets this CPU's instructions. The library is loaded as it was built.
bench-%: bench/src/bin/%.rs
	RUSTFLAGS=-Ctarget-cpu=native $(CARGO) run --release --locked --manifest-path bench/Cargo.toml --bin $*

bench-%: bench/%.c
	$(CC) -std=c99 -O2 -Iinclude $< -o $(OUT)/$* -L$(OUT) -lsudoku -lm -Wl,-rpath,"$$(cd $(OUT) && pwd)"
	$(OUT)/$*

bench-%: bench/%.py
	@if command -v $(PYTHON) >/dev/null; then $(PYTHON) $< $(OUT)/libsudoku.so; \
	else echo "Left out: $<, which needs $(PYTHON)"; fi

bench-javascript:
	@if command -v wasm-opt >/dev/null; then \
		$(MAKE) npm >&2 && npm ci --prefix bench >&2 && node bench/javascript.mjs $(CARGO_TARGET_DIR)/npm/package; \
	else echo "Left out: bench/javascript.mjs, which needs the tools of make npm"; fi

lint:
	for manifest in $(MANIFESTS) $(wildcard bindings/*/Cargo.toml fuzz/Cargo.toml); do \
		$(CARGO) fmt --manifest-path $$manifest --all --check || exit; \
	done
	for manifest in $(MANIFESTS); do \
		$(CARGO) clippy --manifest-path $$manifest --workspace --all-targets --locked \
			-- -D warnings || exit; \
	done

# Copies the header that build.rs generates into the source tree.
header:
	cp "$$($(CARGO) check -p libsudoku --message-format=json-render-diagnostics \
		| sed -n '/"build-script-executed".*[\/#]libsudoku@/s/.*"out_dir":"\([^"]*\)".*/\1/p')/sudoku.h" include/sudoku.h

clean:
	$(CARGO) clean
