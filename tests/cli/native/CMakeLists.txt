spritepipe_test(native)
