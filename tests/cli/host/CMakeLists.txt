spritepipe_test(host)
