# How every target of this project is made. Sources are found by folder, so a new file needs no edit here.

function(spritepipe_sources variable)
  set(patterns ${ARGN})
  list(TRANSFORM patterns APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

function(spritepipe_add_subdirectories parent)
  file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

function(spritepipe_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj /Zc:preprocessor)
  else()
    # A fused multiply-add rounds once where others round twice, so arm64 would blend to other colours.
    target_compile_options(${target} PRIVATE -ffp-contract=off)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                           -Wno-missing-field-initializers $<$<BOOL:${SPRITEPIPE_WERROR}>:-Werror>)
  endif()
  if(WIN32)
    target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
  endif()
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # gcc does not align Windows's stack for the AVX registers that it keeps there.
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
  endif()
  # In a unity build gcc takes each source for a header, whose anonymous namespace would be a mistake.
  if(CMAKE_UNITY_BUILD)
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
  endif()
endfunction()

# Makes UTF-8 the encoding of a Windows program's arguments and environment.
function(spritepipe_add_manifest target)
  set(manifest ${PROJECT_SOURCE_DIR}/scripts/cmake/utf8.manifest)
  if(MSVC)
    target_sources(${target} PRIVATE ${manifest})
  elseif(WIN32)
    file(CONFIGURE OUTPUT manifest.rc CONTENT "1 24 \"${manifest}\"\n")  # 24 is RT_MANIFEST.
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/manifest.rc)
  endif()
endfunction()

# Lowers a release build's optimisation for test code, which then compiles in much less time.
function(spritepipe_optimise target level)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
  endif()
endfunction()

# Compiles these sources of the present folder for size in a release build, to keep a game's share of the runtime small.
# It is for code that runs once for a pack or an outfit, or that only calls a driver.
function(spritepipe_optimise_for_size)
  if(NOT MSVC)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>)
  endif()
endfunction()

# Makes spritepipe_<name>, known to games as spritepipe::<name>, from the present folder.
function(spritepipe_runtime_library name)
  set(target spritepipe_${name})
  spritepipe_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
  add_library(${target} STATIC ${sources})
  add_library(spritepipe::${name} ALIAS ${target})
  spritepipe_configure(${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON
                        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/runtime/include>
                             PRIVATE ${PROJECT_SOURCE_DIR}/runtime)
  target_link_libraries(${target} PUBLIC ${ARGN})
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -fno-exceptions -ffunction-sections -fdata-sections)
  endif()
  set_property(GLOBAL APPEND PROPERTY SPRITEPIPE_RUNTIME_LIBRARIES ${target})
endfunction()
