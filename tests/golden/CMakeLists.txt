spritepipe_test(golden)
