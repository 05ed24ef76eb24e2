spritepipe_test(soft)
