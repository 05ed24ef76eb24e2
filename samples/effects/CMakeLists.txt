# The folders are added in the order of their names, so `spritepipe_headless` is not made yet.
find_package(OpenGL QUIET COMPONENTS OpenGL EGL)
if(TARGET OpenGL::EGL AND TARGET OpenGL::OpenGL AND TARGET third_party::stb)
  add_executable(spritepipe-effects effects.cpp)
  spritepipe_configure(spritepipe-effects)
  target_compile_definitions(spritepipe-effects PRIVATE SPRITEPIPE_CHECK_STATUS)
  target_link_libraries(spritepipe-effects PRIVATE spritepipe_headless third_party::stb)
endif()
