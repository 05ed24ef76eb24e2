include(${PROJECT_SOURCE_DIR}/scripts/cmake/libraries.cmake)

function(spritepipe_cli_library name)
  spritepipe_sources(sources ${name})
  add_library(spritepipe_${name} STATIC ${sources})
  spritepipe_configure(spritepipe_${name})
  target_link_libraries(spritepipe_${name} PUBLIC ${ARGN})
endfunction()

get_property(runtime_libraries GLOBAL PROPERTY SPRITEPIPE_RUNTIME_LIBRARIES)
list(FILTER runtime_libraries INCLUDE REGEX "_(soft|action)$")

# From the bottom up; docs/architecture.md says what each may use, and ci/check-includes holds them to it.
spritepipe_cli_library(base fmt::fmt nlohmann_json::nlohmann_json Iconv::Iconv third_party::utf8proc
                       third_party::xxhash Threads::Threads)
target_include_directories(spritepipe_base PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/runtime)
spritepipe_cli_library(model spritepipe_base spritepipe::core)
spritepipe_cli_library(formats spritepipe_model GIF::GIF third_party::deflate third_party::stb pugixml::pugixml
                       third_party::csv third_party::lodepng)
spritepipe_cli_library(bake spritepipe_model ${runtime_libraries} third_party::stb)
spritepipe_cli_library(build spritepipe_bake spritepipe_formats cereal::cereal)
spritepipe_cli_library(packs spritepipe_model ${runtime_libraries})
spritepipe_cli_library(tools spritepipe_build spritepipe_packs third_party::b64)
spritepipe_cli_library(studio spritepipe_tools)
spritepipe_cli_library(host spritepipe_base)
spritepipe_cli_library(terminal spritepipe_host spritepipe_model CLI11::CLI11)
spritepipe_cli_library(commands spritepipe_tools spritepipe_terminal)
target_compile_definitions(spritepipe_terminal PRIVATE SPRITEPIPE_VERSION="${PROJECT_VERSION}")
include(${PROJECT_SOURCE_DIR}/scripts/cmake/embed_files.cmake)
spritepipe_embed_files(spritepipe_build ../schemas/spritepipe.schema.json ../schemas/templates.schema.json
                       ../schemas/scenario.schema.json
                       tools/export/lookup.glsl tools/preview/page.html tools/preview/page.css
                       tools/preview/data.js tools/preview/dressing.js tools/preview/drawing.js tools/preview/look.js
                       tools/preview/controls.js tools/preview/cards.js tools/preview/page.js)

add_executable(spritepipe main.cpp)
add_executable(spritepipe::cli ALIAS spritepipe)
spritepipe_configure(spritepipe)
spritepipe_add_manifest(spritepipe)
target_link_libraries(spritepipe PRIVATE spritepipe_commands $<$<BOOL:${SPRITEPIPE_STATIC_CLI}>:-static>)

if(SPRITEPIPE_VIEWER)
  spritepipe_add_subdirectories(${CMAKE_CURRENT_SOURCE_DIR})
endif()
