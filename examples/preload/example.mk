ifneq ($(shell uname),Darwin)
RUNS += run-preload

# Built as any GNUstep library is: nothing in it is particular to robjc.
$(OUT)/readlog.so: preload/readlog.m
	gcc -shared -fPIC -Wall -Werror $$(gnustep-config --objc-flags | sed 's/-MMD -MP//') $< -o $@ $$(gnustep-config --base-libs)

run-preload: $(OUT)/readlog.so
	@$(call heading,examples/preload: a swizzle in Debian's plparse$(comma) unmodified)
endif
