# Each numbered folder holds what was written against that release, and is never edited. See README.md.
add_library(released_gl_canvas STATIC gl_canvas.cpp)
spritepipe_configure(released_gl_canvas)
target_link_libraries(released_gl_canvas PRIVATE spritepipe_headless)

# Makes test_<name> from one source; further arguments are libraries.
function(spritepipe_released_program name source)
  add_executable(test_${name} ${source})
  spritepipe_optimise(test_${name} -O0)
  # Nothing may ask for an edit of a frozen source. So it gets none of the project's warnings, and stays out of
  # compile_commands.json, from which ci/tidy takes its files. In C, a call that no longer fits is only a warning
  # unless the compiler is told otherwise.
  set_target_properties(test_${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_compile_options(test_${name} PRIVATE $<$<COMPILE_LANG_AND_ID:C,GNU,Clang>:-pedantic-errors>)
  target_link_libraries(test_${name} PRIVATE ${ARGN} released_gl_canvas)
  set_target_properties(test_${name} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  add_dependencies(tests test_${name})
  add_test(NAME ${name} COMMAND test_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests/golden)
endfunction()

set(programs $<TARGET_FILE:spritepipe>)
add_dependencies(tests spritepipe)
if(TARGET spritepipe-view)
  list(APPEND programs $<TARGET_FILE:spritepipe-view>)
  add_dependencies(tests spritepipe-view)
endif()

file(GLOB releases RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS [0-9]*)
foreach(release IN LISTS releases)
  spritepipe_released_program(released_${release}_cpp ${release}/game.cpp
                              spritepipe::core spritepipe::soft spritepipe::action spritepipe::gl)
  spritepipe_released_program(released_${release}_c ${release}/game.c spritepipe::c)

  # A game that was compiled back then: it sees only that release's headers, and loads today's shared library.
  spritepipe_released_program(released_${release}_abi ${release}/game.c $<LINK_ONLY:spritepipe::shared>)
  target_include_directories(test_released_${release}_abi BEFORE PRIVATE ${release}/include)

  add_test(NAME released_${release}_interface
           COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/interface.py check ${release} ${programs}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(released_${release}_interface PROPERTIES TIMEOUT 600)
endforeach()

add_test(NAME released_frozen COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/frozen_test.py)
