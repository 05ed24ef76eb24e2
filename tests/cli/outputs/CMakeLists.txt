spritepipe_test(outputs)
