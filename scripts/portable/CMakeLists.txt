# Builds the programs' libraries as static ones, from Debian's source packages in SOURCES. scripts/portable/build runs it.
cmake_minimum_required(VERSION 3.21)
project(libraries C CXX)

function(folder_of package variable)
  file(GLOB folder ${SOURCES}/${package}-*)
  set(${variable} ${folder} PARENT_SCOPE)
endfunction()

# For libraries whose own build files are not CMake's. FILES and HEADERS are patterns within the package.
function(plain_library name package)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "HEADER_FOLDER" "FILES;HEADERS")
  folder_of(${package} folder)
  list(TRANSFORM arg_FILES PREPEND ${folder}/)
  list(TRANSFORM arg_HEADERS PREPEND ${folder}/)
  file(GLOB files ${arg_FILES})
  add_library(${name} STATIC ${files})
  target_include_directories(${name} PRIVATE ${folder} ${folder}/include)
  install(TARGETS ${name} EXPORT ${name}-config)
  install(FILES ${arg_HEADERS} DESTINATION include/${arg_HEADER_FOLDER})
endfunction()

function(cmake_library package)
  folder_of(${package} folder)
  add_subdirectory(${folder} ${package})
endfunction()

plain_library(b64 libb64 FILES src/cencode.c HEADERS include/b64/cencode.h HEADER_FOLDER b64)
plain_library(csv libcsv FILES libcsv.c HEADERS csv.h)
plain_library(deflate libdeflate FILES lib/*.c lib/*/*.c HEADERS libdeflate.h)
plain_library(gif giflib FILES ?gif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c HEADERS gif_lib.h)
plain_library(lodepng lodepng FILES lodepng.cpp HEADERS lodepng.h)
plain_library(utf8proc utf8proc FILES utf8proc.c HEADERS utf8proc.h)
target_compile_definitions(utf8proc PRIVATE UTF8PROC_STATIC)
plain_library(xxhash xxhash FILES xxhash.c HEADERS xxhash.h)

# Windows has no iconv, and glibc's loads its tables from files. musl's is whole in itself.
plain_library(iconv musl FILES src/locale/iconv.c src/locale/iconv_close.c)
folder_of(utf8proc utf8proc_folder)
set_target_properties(iconv PROPERTIES INCLUDE_DIRECTORIES "${CMAKE_CURRENT_SOURCE_DIR}/iconv;${utf8proc_folder}")
install(FILES iconv/iconv.h TYPE INCLUDE)

set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)  # So that these take the place of the libraries' options.
set(FMT_INSTALL ON)
cmake_library(fmtlib)
cmake_library(pugixml)
foreach(part DOCS EXAMPLES TESTS)
  set(GLFW_BUILD_${part} OFF)
endforeach()
cmake_library(glfw3)

plain_library(imgui imgui
              FILES imgui*.cpp misc/cpp/*.cpp backends/imgui_impl_glfw.cpp backends/imgui_impl_opengl3.cpp
              HEADERS imgui.h imconfig.h misc/cpp/imgui_stdlib.h backends/imgui_impl_glfw.h backends/imgui_impl_opengl3.h)
target_include_directories(imgui PRIVATE $<TARGET_PROPERTY:glfw,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(imgui PRIVATE IMGUI_DISABLE_DEMO_WINDOWS)
target_link_libraries(imgui INTERFACE $<$<PLATFORM_ID:Windows>:imm32>)
install(EXPORT imgui-config NAMESPACE imgui:: DESTINATION lib/cmake/imgui)

if(WIN32)
  # The demo game takes only its sound from SDL, which on Windows does not link without its video.
  foreach(part SHARED TEST OPENGL OPENGLES VULKAN RENDER JOYSTICK HAPTIC HIDAPI SENSOR POWER DIRECTX)
    set(SDL_${part} OFF CACHE BOOL "")
  endforeach()
  set(SDL2_DISABLE_INSTALL OFF CACHE BOOL "")
  cmake_library(libsdl2)
  set(BUILD_GMOCK OFF)
  add_subdirectory(/usr/src/googletest googletest)
else()
  add_library(arc4random OBJECT arc4random.c)
  set_target_properties(arc4random PROPERTIES C_VISIBILITY_PRESET hidden)
  install(FILES $<TARGET_OBJECTS:arc4random> DESTINATION lib RENAME arc4random.o)
endif()
