ifneq ($(shell uname),Darwin)
RUNS += run-preload

# Built as any GNUstep library is: nothing in it is particular to robjc.
$(OUT)/readlog.so: preload/readlog.m
	mkdir -p $(@D) && gcc -shared $(filter-out -MMD -MP,$(shell gnustep-config --objc-flags)) -Werror $< -o $@ \
		$(shell gnustep-config --base-libs)

run-preload: $(OUT)/readlog.so
	@$(call heading,examples/preload: a swizzle in an unmodified plparse)
	@LD_PRELOAD="$(PREFIX)/lib/librobjc.so.0 $(abspath $<)" plparse preload/sample.plist
endif
