# Defines commands::project_schemas() in a target, from schemas/<name>.schema.json for each further argument.
function(spritepipe_embed_schemas target)
  set(arrays)
  set(entries)
  foreach(name IN LISTS ARGN)
    set(file ${PROJECT_SOURCE_DIR}/schemas/${name}.schema.json)
    if(NOT EXISTS ${file})
      continue()
    endif()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    # As numbers, because MSVC limits the length of a string.
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
    string(APPEND arrays "  static constexpr std::uint8_t ${name}_bytes[] = {${bytes}};  // NOLINT\n")
    string(APPEND entries "{\"${name}.schema.json\", ${name}_bytes}, ")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/schemas.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT "#include \"commands/project/schemas.hpp\"
std::vector<spritepipe::commands::Schema> spritepipe::commands::project_schemas() {
@arrays@  return {@entries@};
}\n")
  target_sources(${target} PRIVATE ${source})
endfunction()
