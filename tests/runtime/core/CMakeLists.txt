spritepipe_test(core)
