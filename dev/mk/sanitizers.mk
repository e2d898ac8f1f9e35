# The ctests against a library whose Rust is built with AddressSanitizer or ThreadSanitizer. Each is a Cargo profile.

SANITIZER_asan = address
SANITIZER_tsan = thread

# The flags reach this crate alone. What it uses of the others is generic or inline, and so is instrumented with it.
ifneq ($(SANITIZER_$(PROFILE)),)
BUILD_RUNTIME = RUSTC_BOOTSTRAP=1 $(CARGO) rustc -p robjc --profile $(PROFILE) -- --cfg robjc_sanitized \
                    -Zsanitizer=$(SANITIZER_$(PROFILE)) -Cunsafe-allow-abi-mismatch=sanitizer -Cforce-frame-pointers
endif

.PHONY: sanitize asan tsan

sanitize: asan tsan

asan tsan: OPT ?= 0
asan tsan: packages-for-tests
	@$(call install_for_tests,$@)
	@$(call ctest,$@) --quiet $(ONLY)
