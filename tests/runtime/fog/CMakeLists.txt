spritepipe_test(fog spritepipe::soft spritepipe_headless)
