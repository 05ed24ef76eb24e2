find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(GIF REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(deflate REQUIRED IMPORTED_TARGET GLOBAL libdeflate)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
# lodepng comes with neither a CMake nor a pkg-config file.
find_library(LODEPNG_LIBRARY lodepng REQUIRED)

function(spritepipe_cli_library name)
  spritepipe_sources(sources ${name})
  add_library(spritepipe_${name} STATIC ${sources})
  spritepipe_configure(spritepipe_${name})
  target_link_libraries(spritepipe_${name} PUBLIC ${ARGN})
endfunction()

get_property(runtime_libraries GLOBAL PROPERTY SPRITEPIPE_RUNTIME_LIBRARIES)
list(FILTER runtime_libraries INCLUDE REGEX "_(soft|action)$")

spritepipe_cli_library(model spritepipe::core fmt::fmt)
target_include_directories(spritepipe_model PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/runtime)
spritepipe_cli_library(formats spritepipe_model nlohmann_json::nlohmann_json GIF::GIF PkgConfig::deflate PkgConfig::stb
                       ${LODEPNG_LIBRARY})
spritepipe_cli_library(bake spritepipe_model ${runtime_libraries} PkgConfig::stb PkgConfig::xxhash)
spritepipe_cli_library(templates spritepipe_formats spritepipe_bake)
spritepipe_cli_library(commands spritepipe_templates CLI11::CLI11 Threads::Threads)
spritepipe_optimise(spritepipe_templates -Og)
spritepipe_optimise(spritepipe_commands -O1)
target_compile_definitions(spritepipe_commands PRIVATE SPRITEPIPE_VERSION="${PROJECT_VERSION}")
include(${PROJECT_SOURCE_DIR}/scripts/cmake/embed_files.cmake)
spritepipe_embed_files(spritepipe_commands ../schemas/spritepipe.schema.json ../schemas/templates.schema.json
                       commands/export/lookup.glsl commands/preview/page.html commands/preview/page.css
                       commands/preview/drawing.js commands/preview/controls.js commands/preview/page.js)

add_executable(spritepipe main.cpp)
add_executable(spritepipe::cli ALIAS spritepipe)
spritepipe_configure(spritepipe)
target_link_libraries(spritepipe PRIVATE spritepipe_commands)

if(SPRITEPIPE_VIEWER)
  spritepipe_add_subdirectories(${CMAKE_CURRENT_SOURCE_DIR})
endif()
