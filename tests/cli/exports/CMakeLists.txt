spritepipe_test(exports)
add_dependencies(test_exports spritepipe)
