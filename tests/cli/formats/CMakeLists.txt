spritepipe_test(formats)
