find_package(SDL2 QUIET)
if(NOT UNIX OR NOT TARGET spritepipe_headless OR NOT TARGET SDL2::SDL2)
  message(STATUS "Leaving out the benchmarks, which need a Unix system, EGL and SDL2")
  return()
endif()

get_property(runtime_libraries GLOBAL PROPERTY SPRITEPIPE_RUNTIME_LIBRARIES)
spritepipe_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(spritepipe-bench ${sources})
spritepipe_configure(spritepipe-bench)
target_link_libraries(spritepipe-bench PRIVATE test_support spritepipe_headless ${runtime_libraries} SDL2::SDL2
                      third_party::deflate)
add_dependencies(spritepipe-bench spritepipe)
