spritepipe_test(studio)
