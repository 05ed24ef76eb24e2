spritepipe_test(c spritepipe::c spritepipe_headless)
