find_package(glfw3 3.3 REQUIRED)
find_package(OpenGL REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
# Its backends and its handling of keys changed in 1.87.
if(NOT imgui_VERSION MATCHES "^1\\.86")
  message(WARNING "spritepipe-view is written for Dear ImGui 1.86, but this is ${imgui_VERSION}; "
                  "if it does not compile, configure with -DSPRITEPIPE_VIEWER=OFF")
endif()

spritepipe_sources(ui_sources ui)
add_executable(spritepipe-view main.cpp screenshot.cpp window.cpp ${ui_sources})
spritepipe_configure(spritepipe-view)
target_link_libraries(spritepipe-view PRIVATE spritepipe_studio spritepipe_terminal spritepipe::gl PkgConfig::imgui glfw
                      OpenGL::GL ${CMAKE_DL_LIBS})
