find_package(glfw3 3.3 REQUIRED)
find_package(OpenGL REQUIRED)
find_package(imgui CONFIG QUIET)
if(NOT imgui_FOUND)
  # Debian describes it to pkg-config alone, and keeps its backends' headers in a folder of their own.
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui>=1.86)
  pkg_get_variable(imgui_headers imgui includedir)
  target_include_directories(PkgConfig::imgui INTERFACE ${imgui_headers}/backends)
  add_library(imgui::imgui ALIAS PkgConfig::imgui)
endif()

spritepipe_sources(ui_sources ui)
add_executable(spritepipe-view main.cpp screenshot.cpp window.cpp ${ui_sources})
spritepipe_configure(spritepipe-view)
spritepipe_add_manifest(spritepipe-view)
target_link_libraries(spritepipe-view PRIVATE spritepipe_studio spritepipe_terminal spritepipe::gl imgui::imgui glfw
                      OpenGL::GL ${CMAKE_DL_LIBS})
