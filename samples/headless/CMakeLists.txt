# An OpenGL context with no window or display, for the tests, the benchmarks and the samples' screenshots.
# The target exists only where EGL does.
find_package(OpenGL QUIET COMPONENTS OpenGL EGL)
if(TARGET OpenGL::EGL AND TARGET OpenGL::OpenGL)
  add_library(spritepipe_headless STATIC headless.cpp)
  spritepipe_configure(spritepipe_headless)
  target_include_directories(spritepipe_headless PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(spritepipe_headless PUBLIC spritepipe::gl OpenGL::OpenGL OpenGL::EGL)
endif()
