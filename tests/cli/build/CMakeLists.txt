spritepipe_test(build)
