spritepipe_test(commands)
