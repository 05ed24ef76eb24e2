cmake_minimum_required(VERSION 3.21)
project(spritepipe VERSION 1.1.0 LANGUAGES C CXX DESCRIPTION "Asset pipeline and runtime for modular pixel-art characters")

# A game that adds this folder gets the runtime alone, which needs no packages.
option(SPRITEPIPE_CLI "Build the spritepipe command" ${PROJECT_IS_TOP_LEVEL})
option(SPRITEPIPE_VIEWER "Build spritepipe-view, which needs GLFW and Dear ImGui" ${SPRITEPIPE_CLI})
option(SPRITEPIPE_SAMPLES "Build the sample programs" ${SPRITEPIPE_VIEWER})
option(SPRITEPIPE_TESTS "Build the tests and benchmarks" OFF)
option(SPRITEPIPE_STATIC_CLI "Link even the C library into the command" OFF)
option(SPRITEPIPE_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  set(CMAKE_CXX_EXTENSIONS OFF)
endif()

include(scripts/cmake/targets.cmake)

add_subdirectory(runtime)
if(SPRITEPIPE_CLI)
  add_subdirectory(cli)
endif()
if(SPRITEPIPE_SAMPLES)
  spritepipe_add_subdirectories(samples)
endif()
if(SPRITEPIPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

include(scripts/cmake/install.cmake)

if(PROJECT_IS_TOP_LEVEL)
  # What scripts/build makes: all that lands in bin/, without the tests.
  add_custom_target(programs)
  foreach(program spritepipe spritepipe-view spritepipe-demo spritepipe-minimal spritepipe_shared)
    if(TARGET ${program})
      add_dependencies(programs ${program})
    endif()
  endforeach()
endif()
