# The runtime's tests for a system that has none of the command's libraries. They bake their packs in memory, which
# takes only libraries that are all header. Files that need OpenGL, image codecs or the command itself are left out.
cmake_minimum_required(VERSION 3.21)
project(portable_tests C CXX)
enable_testing()

set(root ${CMAKE_CURRENT_SOURCE_DIR}/../..)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(SPRITEPIPE_WERROR ON CACHE BOOL "")
set(SPRITEPIPE_INSTALL ON CACHE BOOL "")
add_subdirectory(${root} spritepipe)
get_property(runtime_libraries GLOBAL PROPERTY SPRITEPIPE_RUNTIME_LIBRARIES)

# Only the runtime is optimised, as it is in a game.
add_compile_options(-O0)

# MinGW's linker takes many minutes over each test program, and lld a second. Debian's cross gcc ignores -fuse-ld, so
# clang calls lld on gcc's objects and libraries. The runtime's DLL is still linked by MinGW's own.
if(MINGW)
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-libgcc-file-name OUTPUT_VARIABLE libgcc)
  cmake_path(GET libgcc PARENT_PATH gcc_libraries)
  set(CMAKE_CXX_LINK_EXECUTABLE "clang++ --target=x86_64-w64-mingw32 -fuse-ld=lld -pthread -L${gcc_libraries} \
<LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
endif()

# A cross compiler must not see the rest of the host's headers.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(header fmt nlohmann xxhash.h stb/stb_rect_pack.h)
  cmake_path(GET header FILENAME name)
  file(CREATE_LINK /usr/include/${header} ${headers}/${name} SYMBOLIC)
endforeach()
file(CONFIGURE OUTPUT rect_pack.c CONTENT "#define STB_RECT_PACK_IMPLEMENTATION\n#include <stb_rect_pack.h>\n")

set(gtest /usr/src/googletest/googletest)
add_library(support STATIC ${gtest}/src/gtest-all.cc ${gtest}/src/gtest_main.cc ${PROJECT_BINARY_DIR}/rect_pack.c)
target_include_directories(support SYSTEM PUBLIC ${gtest}/include ${gtest} ${headers})
target_include_directories(support PUBLIC ${root}/cli ${root}/runtime ${root}/tests)
target_compile_definitions(support PUBLIC FMT_HEADER_ONLY XXH_INLINE_ALL)
target_link_libraries(support PUBLIC ${runtime_libraries})

# Makes a library of a folder of cli/, less the files that follow it. It is no archive, because MinGW's ar takes minutes
# over the tens of thousands of sections in an unoptimised object.
function(portable_library name folder)
  spritepipe_sources(sources ${root}/cli/${folder})
  list(TRANSFORM ARGN PREPEND ${root}/cli/${folder}/)
  list(REMOVE_ITEM sources ${ARGN})
  add_library(${name} OBJECT ${sources})
  target_link_libraries(${name} PUBLIC support)
endfunction()

# Those left out of base need iconv or utf8proc, or call those that do.
portable_library(base base file_kind.cpp file_names.cpp files.cpp printable.cpp unicode.cpp)
# The names in these tests are ASCII, which is composed as it stands.
file(CONFIGURE OUTPUT composed.cpp CONTENT "#include \"base/unicode.hpp\"
std::string spritepipe::base::composed(std::string_view text) { return std::string(text); }\n")
target_sources(base PRIVATE ${PROJECT_BINARY_DIR}/composed.cpp)
portable_library(model model)
portable_library(project_reader formats/project)
portable_library(bake bake)
# Nothing links this one. It is here so that its Windows branches are compiled.
portable_library(host host)
spritepipe_configure(host)

set(fixtures brawl.cpp contains.cpp dummy.cpp hero.cpp text_art.cpp)
list(TRANSFORM fixtures PREPEND ${root}/tests/support/)
add_library(fixtures OBJECT ${fixtures})
target_link_libraries(fixtures PUBLIC support)

# The tests of c and gl need OpenGL, and these read pictures.
set(left_out action/sample_cast_test.cpp core/rewound_characters_test.cpp core/wardrobe_test.cpp)
list(TRANSFORM left_out PREPEND ${root}/tests/runtime/)
foreach(name action core soft)
  spritepipe_sources(sources ${root}/tests/runtime/${name})
  list(REMOVE_ITEM sources ${left_out})
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE fixtures bake project_reader model base)
  add_test(NAME ${name} COMMAND test_${name} --gtest_brief=1)
endforeach()
