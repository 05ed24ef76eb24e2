spritepipe_test(fuzz fuzz_targets)
