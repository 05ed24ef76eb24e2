spritepipe_test(bake)
