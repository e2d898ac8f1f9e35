# aarch64 Linux, cross-built and run under qemu-user.

AARCH64 = aarch64-unknown-linux-gnu
QEMU    = qemu-aarch64 -L /usr/aarch64-linux-gnu

# With larger pages qemu leaves the end of the loader's last page out of its books, which only SVE's loads consult.
pages_of = -p $1 -cpu max,sve=off
emulated = export CTEST_RUNNER="$(QEMU) $1"; $(call ctest,$(CTEST_PROFILE),$(AARCH64)) --quiet

ifeq ($(TARGET),$(AARCH64))
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER ?= $(TARGET_CC)
endif

.PHONY: test-aarch64 packages-for-aarch64

packages-for-aarch64: packages-for-tests
	@$(REQUIRE) qemu-user gcc-aarch64-linux-gnu g++-aarch64-linux-gnu gobjc-aarch64-linux-gnu gobjc++-aarch64-linux-gnu

# Block trampolines are what depends on the page size, so their tests run with larger pages too.
test-aarch64: OPT ?= 2
test-aarch64: packages-for-aarch64
	@dev/scripts/cross-rust $(AARCH64) >/dev/null
	@$(call install_for_tests,$(CTEST_PROFILE),$(AARCH64))
	@$(call emulated) $(ONLY)
	@$(if $(ONLY),:,$(call emulated,$(call pages_of,16384)) block/)
	@$(if $(ONLY),:,$(call emulated,$(call pages_of,65536)) block/)
