ifeq ($(shell uname),Linux)
RUNS += run-xctest
endif

$(OUT)/xctest: xctest/Sources/Glossary.m xctest/Tests/GlossaryTests.m xctest/Sources/Glossary.h
	$(call build,$(CLANG),robjc-xctest,-fobjc-arc)

run-xctest: $(OUT)/xctest
	@$(call heading,examples/xctest: Xcode's tests on Linux)
	@$< --resources xctest
