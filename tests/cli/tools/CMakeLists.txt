spritepipe_test(tools)
