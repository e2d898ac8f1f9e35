ifneq ($(shell uname),Darwin)
RUNS += run-c

$(OUT)/harness: c/harness.c
	$(call build,$(CC),robjc)

$(OUT)/plugin.so: c/plugin.m
	$(call build,$(CLANG),robjc-apple,-shared -fPIC -fobjc-arc)

$(OUT)/watch.so: c/watch.c
	$(call build,$(CC),robjc,-shared -fPIC)

run-c: $(OUT)/harness $(OUT)/plugin.so $(OUT)/watch.so
	@$(call heading,examples/c: the runtime from plain C; the lines of a preloaded library start with watch)
	@$(OUT)/harness $(OUT)/plugin.so > $(OUT)/harness.txt
	@grep -v ^watch: c/expected.txt | diff -u - $(OUT)/harness.txt
	@LD_PRELOAD="$(abspath $(OUT)/watch.so) $(PREFIX)/lib/librobjc.so.0" $(OUT)/harness $(OUT)/plugin.so > $(OUT)/harness.txt
	@diff -u c/expected.txt $(OUT)/harness.txt && cat $(OUT)/harness.txt
endif
