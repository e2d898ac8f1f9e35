# aarch64 Linux, cross-built and run under qemu-user.

AARCH64 = aarch64-unknown-linux-gnu
QEMU    = qemu-aarch64 -L /usr/aarch64-linux-gnu

ifeq ($(TARGET),$(AARCH64))
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER ?= $(TARGET_CC)
endif

.PHONY: test-aarch64 packages-for-aarch64

packages-for-aarch64: packages-for-tests
	@$(REQUIRE) qemu-user gcc-aarch64-linux-gnu g++-aarch64-linux-gnu gobjc-aarch64-linux-gnu gobjc++-aarch64-linux-gnu

test-aarch64: OPT ?= 2
test-aarch64: packages-for-aarch64
	@scripts/cross-rust $(AARCH64) >/dev/null
	CTEST_TARGET=$(AARCH64) CTEST_RUNNER="$(QEMU)" $(CTEST) -- --quiet $(ONLY)
