# The ctests against a library whose Rust is built with AddressSanitizer or ThreadSanitizer. Each is a Cargo profile.

SANITIZER_asan = address
SANITIZER_tsan = thread

ifneq ($(SANITIZER_$(PROFILE)),)
SANITIZER_LIBRARY = $(abspath $(BUILT))/librobjc-$(PROFILE).so

# The flags reach this crate alone. What it uses of the others is generic or inline, and so is instrumented with it.
BUILD_RUNTIME = RUSTC_BOOTSTRAP=1 $(CARGO) rustc -p robjc --profile $(PROFILE) -- --cfg robjc_sanitized \
                    -Zsanitizer=$(SANITIZER_$(PROFILE)) -Cunsafe-allow-abi-mismatch=sanitizer -Cforce-frame-pointers \
                    -Clink-arg=$(SANITIZER_LIBRARY) -Clink-arg=-Wl,-rpath,$(dir $(SANITIZER_LIBRARY))

runtime: $(SANITIZER_LIBRARY)

$(SANITIZER_LIBRARY): dev/scripts/sanitizer-library $(wildcard $(shell rustc --print target-libdir)/*_rt.$(PROFILE).a)
	dev/scripts/sanitizer-library $(PROFILE) $@

.PHONY: install-sanitizer
install-runtime: install-sanitizer
install-sanitizer: $(SANITIZER_LIBRARY)
	install -d $(dest_lib)
	ln -sf $< $(dest_lib)
endif

.PHONY: sanitize asan tsan

sanitize: asan tsan

asan tsan: OPT ?= 0
asan tsan: packages-for-tests
	@$(call install_for_tests,$@)
	@$(call ctest,$@) --quiet $(ONLY)
