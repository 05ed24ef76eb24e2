spritepipe_test(fuzz fuzz_targets)
# The longest test starts first.
set_tests_properties(fuzz PROPERTIES COST 100)
