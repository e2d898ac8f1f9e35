# The ctests against a library whose Rust is built with AddressSanitizer or ThreadSanitizer. Each is a Cargo profile.

# Red zones around variables would change the sizes of exported ones, which programs copy.
SANITIZER_asan = -Zsanitizer=address -Cllvm-args=-asan-globals=0
SANITIZER_tsan = -Zsanitizer=thread

# The flags reach this crate alone. What it uses of the others is generic or inline, and so is instrumented with it.
ifneq ($(SANITIZER_$(PROFILE)),)
BUILD_RUNTIME = RUSTC_BOOTSTRAP=1 $(CARGO) rustc -p robjc --profile $(PROFILE) -- --cfg robjc_sanitized \
                    $(SANITIZER_$(PROFILE)) -Cunsafe-allow-abi-mismatch=sanitizer -Cforce-frame-pointers
endif

.PHONY: sanitize asan tsan

sanitize: asan tsan

asan tsan: OPT ?= 0
asan tsan: packages-for-tests
	@$(call install_for_tests,$@)
	@$(call ctest,$@) --quiet $(ONLY)
