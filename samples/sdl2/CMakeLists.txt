# Links the core alone: no OpenGL, and no CPU renderer. The targets exist only where SDL2 does.
find_package(SDL2 2.0.10 CONFIG QUIET)
if(TARGET SDL2::SDL2)
  add_library(spritepipe_sdl2_painter STATIC painter.cpp)
  spritepipe_configure(spritepipe_sdl2_painter)
  target_include_directories(spritepipe_sdl2_painter PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(spritepipe_sdl2_painter PRIVATE SPRITEPIPE_CHECK_STATUS)
  target_link_libraries(spritepipe_sdl2_painter PUBLIC spritepipe::core SDL2::SDL2)

  add_executable(spritepipe-sdl2 main.cpp)
  spritepipe_configure(spritepipe-sdl2)
  target_compile_definitions(spritepipe-sdl2 PRIVATE SPRITEPIPE_CHECK_STATUS)
  target_link_libraries(spritepipe-sdl2 PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> spritepipe_sdl2_painter)
endif()
