cmake_policy(PUSH)
cmake_policy(VERSION 3.21...3.25)

# spritepipe_add_pack(<target> OUTPUT <pack> INPUTS <file or folder>... [HEADER <file>] [OPTIONS <flag>...]
#                     [DEPENDS <file or target>...])
#
# Bakes the pack as part of the default build, and again when a source is changed, added or removed. INPUTS and OPTIONS
# are relative to the present source folder; OUTPUT and HEADER to the present build folder.
function(spritepipe_add_pack target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "OUTPUT;HEADER" "INPUTS;OPTIONS;DEPENDS")
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_OUTPUT OR NOT arg_INPUTS)
    message(FATAL_ERROR "Usage: spritepipe_add_pack(<target> OUTPUT <pack> INPUTS <file or folder>... "
                        "[HEADER <file>] [OPTIONS <flag>...] [DEPENDS <file or target>...])")
  endif()

  if(TARGET spritepipe::cli AND NOT CMAKE_CROSSCOMPILING AND NOT SPRITEPIPE_EXECUTABLE)
    set(program spritepipe::cli)
  else()
    find_program(SPRITEPIPE_EXECUTABLE spritepipe DOC "The spritepipe command that bakes packs" NO_CMAKE_FIND_ROOT_PATH)
    if(NOT SPRITEPIPE_EXECUTABLE)
      message(FATAL_ERROR "spritepipe_add_pack(${target}) needs the spritepipe command: install it, set "
                          "SPRITEPIPE_EXECUTABLE to its path, or build it along with SPRITEPIPE_CLI=ON.")
    endif()
    set(program ${SPRITEPIPE_EXECUTABLE})
  endif()

  # Absolute paths make the depfile mean the same to every generator.
  set(inputs)
  foreach(input IN LISTS arg_INPUTS)
    cmake_path(ABSOLUTE_PATH input NORMALIZE)
    list(APPEND inputs ${input})
  endforeach()
  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} NORMALIZE OUTPUT_VARIABLE pack)
  set(header)
  if(arg_HEADER)
    cmake_path(ABSOLUTE_PATH arg_HEADER BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} NORMALIZE OUTPUT_VARIABLE header)
    list(APPEND arg_OPTIONS --header ${header})
  endif()
  set(depfile ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.spak.d)
  if(NOT "--cache" IN_LIST arg_OPTIONS)
    list(APPEND arg_OPTIONS --cache ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.cache)
  endif()

  add_custom_command(
    OUTPUT ${pack}
    BYPRODUCTS ${header}
    COMMAND ${program} build ${inputs} -o ${pack} --depfile ${depfile} ${arg_OPTIONS}
    # The Makefile generators add each depfile to the earlier ones here, so a removed source would stay missing for ever.
    COMMAND ${CMAKE_COMMAND} -E rm -f ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/compiler_depend.internal
    DEPENDS ${program} ${arg_DEPENDS}
    DEPFILE ${depfile}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMENT "Baking ${arg_OUTPUT}"
    VERBATIM)
  add_custom_target(${target} ALL DEPENDS ${pack})
endfunction()

cmake_policy(POP)
