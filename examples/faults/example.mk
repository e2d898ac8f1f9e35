ifneq ($(shell uname),Darwin)
RUNS += run-faults

$(OUT)/view: faults/view.m
	$(call build,$(CLANG),robjc-mac,-g -O0)

run-faults: $(OUT)/view
	@$(call heading,examples/faults: three faults for the tool to find (docs/finding.md))
	@$<
endif
