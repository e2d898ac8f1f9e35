RUNS += run-tour

# The order of the files is part of the example: it decides the order of +load, and which category wins.
$(OUT)/tour: tour/Person+Polite.m tour/Student.m tour/Person.m tour/Person+Nickname.m tour/main.m tour/People.h
	$(call build,$(CLANG),robjc-mac,-fobjc-arc)

run-tour: $(OUT)/tour
	@$(call heading,examples/tour: what the runtime does for a program)
	@$<
