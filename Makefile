CARGO ?= cargo

.PHONY: build header

build:
	$(CARGO) build --release --locked

# Copies the header that build.rs generates into the source tree.
header:
	cp "$$($(CARGO) check -p libsudoku --message-format=json-render-diagnostics \
		| sed -n '/"build-script-executed".*[\/#]libsudoku@/s/.*"out_dir":"\([^"]*\)".*/\1/p')/sudoku.h" include/sudoku.h
