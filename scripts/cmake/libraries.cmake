# The libraries of the command and the viewer, as Debian, Homebrew, vcpkg or scripts/libraries provide them.
find_package(cereal REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(GIF REQUIRED)
find_package(Iconv REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)

# Makes third_party::<name> of a library that has no CMake file on some system. Further arguments are its other names.
function(spritepipe_find_library name header)
  find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
  find_library(${name}_LIBRARY NAMES ${name} ${ARGN} REQUIRED)
  add_library(third_party::${name} UNKNOWN IMPORTED GLOBAL)
  set_target_properties(third_party::${name} PROPERTIES IMPORTED_LOCATION ${${name}_LIBRARY}
                        INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()

spritepipe_find_library(b64 b64/cencode.h libb64)
spritepipe_find_library(csv csv.h libcsv)
spritepipe_find_library(deflate libdeflate.h deflatestatic)
spritepipe_find_library(lodepng lodepng.h)
spritepipe_find_library(utf8proc utf8proc.h utf8proc_static)
spritepipe_find_library(xxhash xxhash.h)
if(WIN32)
  # Windows builds link statically, and this header would otherwise look for a DLL.
  target_compile_definitions(third_party::utf8proc INTERFACE UTF8PROC_STATIC)
endif()

# stb comes as headers, which one file of their user's has to compile.
find_path(stb_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
add_library(third_party_stb STATIC)
add_library(third_party::stb ALIAS third_party_stb)
target_include_directories(third_party_stb SYSTEM PUBLIC ${stb_INCLUDE_DIR})
set_target_properties(third_party_stb PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
foreach(part image image_write rect_pack)
  string(TOUPPER ${part} macro)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/stb_${part}.c)
  file(CONFIGURE OUTPUT ${source} CONTENT "#define STB_${macro}_IMPLEMENTATION\n#include <stb_${part}.h>\n")
  target_sources(third_party_stb PRIVATE ${source})
endforeach()
