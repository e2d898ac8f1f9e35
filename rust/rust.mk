# The module robjc-rust, which docs/rust.md describes. It is installed wherever robjc-mac is.

RUST_BUILT   = $(CARGO_OUTPUT)/rust
RUST_START   = $(RUST_BUILT)/robjc-rust-start.o
# The repairs that keep safe Rust from misusing memory or leaking. Each does no harm if librobjc-mac installs it too.
RUST_REPAIRS = data_deallocator kept_blocks thread_pool value_bytes
RUST_OBJECTS = $(patsubst %,$(RUST_BUILT)/%.o,rust/wide_numbers mac/foundation/first_use $(addprefix mac/repairs/,$(RUST_REPAIRS)))
# GNUstep's 1.x ABI, since an image of robjc-mac would turn on that module's mode.
RUST_CFLAGS  = -fobjc-runtime=gnustep-1.9 -fblocks -fexceptions -fconstant-string-class=NSConstantString \
               -D__GNU_LIBOBJC__=20110608 -Iinclude -Imac/repairs $(MAC_FOUNDATION) -O1 -fPIC -Wall -Werror

.PHONY: rust install-rust uninstall-rust

ifeq ($(MAC_SDK),yes)
all: rust
install stage: install-rust
endif
uninstall: uninstall-rust

rust: $(RUST_BUILT)/librobjc-rust.so

$(RUST_BUILT)/%.o: %.m mac/repairs/Repair.h rust/rust.mk
	@mkdir -p $(@D)
	$(MAC_CC) $(RUST_CFLAGS) -c $< -o $@

$(RUST_START): src/compat/foundation/rust/start.c
	@mkdir -p $(@D)
	$(TARGET_CC) -O2 -fPIC $(BRANCH_PROTECTION) -Wall -Werror -c $< -o $@

$(RUST_BUILT)/stubs.a: $(FOUNDATION_LIBRARY) $(wildcard mac/stubs/src/*.rs)
	@mkdir -p $(@D)
	$(CARGO) run -q -p robjc-stubs -- --exported $(or $(FOUNDATION_LIBRARY),libgnustep-base.so) $@

# Foundation is not named, as in mac.mk. The start object has it register before the repairs are installed.
$(RUST_BUILT)/librobjc-rust.so: $(RUST_START) $(RUST_OBJECTS) $(RUST_BUILT)/stubs.a | runtime
	$(MAC_CC) -shared -Wl,-soname,librobjc-rust.so.0,-z,nodelete,-rpath,'$$ORIGIN' \
	    -Wl,--whole-archive $^ -Wl,--no-whole-archive -L$(BUILT) -l:librobjc.so -o $@

install-rust: rust
	install -d $(dest_lib)/pkgconfig $(dest_lib)/robjc/rust $(BUILT)
	$(INSTALL_PROGRAM) $(RUST_BUILT)/librobjc-rust.so $(dest_lib)/librobjc-rust.so.0
	$(INSTALL_DATA) $(RUST_START) $(dest_lib)
	$(INSTALL_DATA) rust/librobjc-rust.ld $(dest_lib)/librobjc-rust.so
	ln -sf ../../librobjc-rust.so $(dest_lib)/robjc/rust/libobjc.so
	$(SUBSTITUTE) rust/robjc-rust.pc.in > $(BUILT)/robjc-rust.pc
	$(INSTALL_DATA) $(BUILT)/robjc-rust.pc $(dest_lib)/pkgconfig

uninstall-rust:
	rm -f $(addprefix $(dest_lib)/,librobjc-rust.so librobjc-rust.so.0 robjc-rust-start.o pkgconfig/robjc-rust.pc)
