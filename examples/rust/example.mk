ifneq ($(shell uname),Darwin)
RUNS += run-rust

CARGO ?= cargo
RUST_OUT ?= $(OUT)/rust

# RUSTFLAGS is empty so that robjc's own flags do not apply inside its checkout.
run-rust:
	@$(call heading,examples/rust: objc2 and block2 and objc2-foundation as they are on crates.io)
	@mkdir -p $(OUT)
	@(cd rust && RUSTFLAGS= CARGO_TARGET_DIR=$(abspath $(RUST_OUT)) PKG_CONFIG_PATH=$(abspath $(PREFIX))/lib/pkgconfig \
	    $(CARGO) run --locked) > $(OUT)/rust.txt
	@diff -u rust/expected.txt $(OUT)/rust.txt && cat $(OUT)/rust.txt
endif
