RUNS += run-hello

$(OUT)/hello: hello/hello.m
	$(call build,$(CLANG),robjc-apple,-fobjc-arc)

run-hello: $(OUT)/hello
	@$(call heading,examples/hello: a class and a message)
	@$<
