ifeq ($(shell uname),Linux)
RUNS += run-echoes
endif

$(OUT)/echoes: echoes/main.m echoes/EchoFinder.m echoes/EchoFinder.h
	$(call build,$(CLANG),robjc-gnustep1,-fobjc-arc)

run-echoes: $(OUT)/echoes
	@$(call heading,examples/echoes: ARC with blocks and weak references on Debian's Foundation)
	@$< < echoes/sample.txt
