spritepipe_test(colors)
