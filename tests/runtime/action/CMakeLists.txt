spritepipe_test(action spritepipe::c)
target_sources(test_action PRIVATE ${PROJECT_SOURCE_DIR}/tests/bench/allocations.cpp)
