spritepipe_test(base)
