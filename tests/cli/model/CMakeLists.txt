spritepipe_test(model)
