# The targets are ordinary code, so the tests run them briefly with any compiler. scripts/fuzz hands them to libFuzzer.
spritepipe_sources(target_sources targets)
add_library(fuzz_targets STATIC ${target_sources})
spritepipe_configure(fuzz_targets)
target_link_libraries(fuzz_targets PUBLIC test_support spritepipe_binding)

add_subdirectory(smoke)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(spritepipe-fuzz libfuzzer_entry.cpp)
  spritepipe_configure(spritepipe-fuzz)
  target_link_libraries(spritepipe-fuzz PRIVATE fuzz_targets)
  target_link_options(spritepipe-fuzz PRIVATE -fsanitize=fuzzer)
else()
  spritepipe_optimise(fuzz_targets -O0)
  # It is only compiled here, so that it cannot go stale between two runs of the fuzzer.
  add_library(fuzz_entry OBJECT libfuzzer_entry.cpp)
  spritepipe_configure(fuzz_entry)
  target_link_libraries(fuzz_entry PRIVATE fuzz_targets)
endif()
