# The web package and the Godot add-on. scripts/package builds them; no other build needs their tools.
set(SPRITEPIPE_GODOT_HEADER "" CACHE FILEPATH "The gdextension_interface.h that Godot dumps, to build the add-on")
if(NOT (SPRITEPIPE_TESTS OR EMSCRIPTEN OR SPRITEPIPE_GODOT_HEADER))
  return()
endif()

function(spritepipe_configure_binding target folder)
  spritepipe_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  target_sources(${target} PRIVATE ${sources})
  spritepipe_configure(${target})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/runtime)
  target_link_libraries(${target} PUBLIC ${ARGN})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                        VISIBILITY_INLINES_HIDDEN ON)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -fno-exceptions -ffunction-sections -fdata-sections)
  endif()
endfunction()

add_library(spritepipe_binding STATIC)
spritepipe_configure_binding(spritepipe_binding common spritepipe::core)

if(EMSCRIPTEN)
  add_executable(spritepipe_web)
  # The module comes with no JavaScript of Emscripten's, so that it loads in the same way everywhere.
  set_target_properties(spritepipe_web PROPERTIES OUTPUT_NAME spritepipe SUFFIX .wasm)
  target_link_options(spritepipe_web PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=2MB
                      -sTOTAL_STACK=256KB -sMALLOC=emmalloc -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)
else()
  # This is never linked. It lets the linter read the code.
  add_library(spritepipe_web OBJECT EXCLUDE_FROM_ALL)
endif()
spritepipe_configure_binding(spritepipe_web web/module spritepipe_binding spritepipe::gl spritepipe::soft)

if(SPRITEPIPE_GODOT_HEADER)
  add_library(spritepipe_godot MODULE)
  spritepipe_configure_binding(spritepipe_godot godot spritepipe_binding)
  cmake_path(GET SPRITEPIPE_GODOT_HEADER PARENT_PATH header_folder)
  target_include_directories(spritepipe_godot SYSTEM PRIVATE ${header_folder})
  # The add-on's own shader is compiled in, and the same text is shipped for the user's shaders.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS common/picture.glsl)
  file(READ common/picture.glsl picture_glsl)
  configure_file(godot/addon/spritepipe.gdshaderinc.in spritepipe.gdshaderinc @ONLY)
  file(READ ${CMAKE_CURRENT_BINARY_DIR}/spritepipe.gdshaderinc shader)
  file(CONFIGURE OUTPUT shader_include.hpp @ONLY
       CONTENT "#pragma once\ninline constexpr const char* shader_include = R\"glsl(@shader@)glsl\";\n")
  target_include_directories(spritepipe_godot PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
  if(WIN32)
    set_target_properties(spritepipe_godot PROPERTIES PREFIX "")
  elseif(NOT APPLE)
    # Godot and other add-ons have C++ libraries of their own, whose symbols must not meet ours.
    target_link_options(spritepipe_godot PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/godot/exports.map
                        LINKER:--gc-sections)
  endif()
endif()
