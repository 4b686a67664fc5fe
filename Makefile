# make                       the libraries and the command, ready to install
# make run [PUZZLE=...]      solve the reference example, or your puzzle, from C
# make test                  the Rust tests and the C programs (test-rust, test-c [ONLY=name])
# make bench [BENCH=name]    the benchmarks
# make lint                  rustfmt and clippy
# make header                refresh include/sudoku.h

CARGO ?= cargo
CARGO_TARGET_DIR ?= target
# PROFILE=dev is quicker to build, and slower to run.
PROFILE ?= release
BENCH ?= $(basename $(notdir $(wildcard bench/src/bin/*.rs)))

OUT := $(CARGO_TARGET_DIR)/$(patsubst dev,debug,$(PROFILE))
BUILD := $(CARGO) build --profile $(PROFILE) --locked
MANIFESTS := Cargo.toml $(wildcard bench/Cargo.toml)

export CC

.PHONY: build compile run test test-rust test-c bench lint header clean

build: compile

compile:
	$(BUILD) --workspace

# Only the program writes to standard output. The puzzle is text, to make and to the shell alike.
unexport PUZZLE
run: export SUDOKU_PUZZLE := $(value PUZZLE)
run:
	@$(BUILD) --package libsudoku >&2
	@$(CC) -std=c99 -O2 -Iinclude examples-c/solve.c -o $(OUT)/solve \
		-L$(OUT) -lsudoku -Wl,-rpath,"$$(cd $(OUT) && pwd)" >&2
	@$(OUT)/solve $${SUDOKU_PUZZLE:+"$$SUDOKU_PUZZLE"}

test: test-rust test-c

test-rust:
	$(CARGO) test --workspace --locked

test-c: compile
	tests/run-c.sh $(OUT) $(ONLY)

bench: compile
	@for name in $(BENCH); do \
		$(CARGO) run --release --locked --manifest-path bench/Cargo.toml --bin $$name || exit; \
	done

lint:
	for manifest in $(MANIFESTS) $(wildcard fuzz/Cargo.toml); do \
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
