spritepipe_test(terminal)
