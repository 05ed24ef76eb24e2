# Defines build::embedded_file() in a target. Further arguments are the files, whose names must differ.
function(spritepipe_embed_files target)
  set(cases)
  foreach(file IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH file)
    cmake_path(GET file FILENAME name)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    # As numbers, because MSVC limits the length of a string.
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
    string(APPEND cases "  if (name == \"${name}\") {
    static constexpr std::uint8_t bytes[] = {${bytes}};  // NOLINT
    return bytes;
  }\n")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT "#include \"build/embedded_files.hpp\"
spritepipe::ByteView spritepipe::build::embedded_file(std::string_view name) {
@cases@  return {};
}\n")
  target_sources(${target} PRIVATE ${source})
endfunction()
