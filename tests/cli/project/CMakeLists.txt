spritepipe_test(project)
