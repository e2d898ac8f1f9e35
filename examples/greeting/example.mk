RUNS += run-greeting

$(OUT)/greeting: greeting/greeting.m
	$(call build,$(CLANG),robjc-mac,-fobjc-arc)

run-greeting: $(OUT)/greeting
	@$(call heading,examples/greeting: a category on Foundation's NSString)
	@$< 2>&1
