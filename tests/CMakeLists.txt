find_package(GTest REQUIRED)

spritepipe_sources(support_sources support)
add_library(test_support STATIC ${support_sources})
spritepipe_configure(test_support)
spritepipe_optimise(test_support -O0)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC spritepipe_commands spritepipe_studio GTest::gtest)

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  set(SPRITEPIPE_SANITIZED ON)
  target_compile_definitions(test_support PUBLIC SPRITEPIPE_SANITIZED)
endif()

# All that ctest runs.
add_custom_target(tests)

# Makes test_<name> from the present folder and those below it; further arguments are libraries.
function(spritepipe_test name)
  spritepipe_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
  add_executable(test_${name} ${sources})
  spritepipe_configure(test_${name})
  spritepipe_add_manifest(test_${name})
  target_link_libraries(test_${name} PRIVATE test_support GTest::gtest_main ${ARGN})
  # Optimising test code costs more time than it saves.
  spritepipe_optimise(test_${name} -O0)
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  add_dependencies(tests test_${name})
  add_test(NAME ${name} COMMAND test_${name} --gtest_brief=1)
endfunction()

# Kept out of the compile flags, which then stay the same from one checkout to another.
if(WIN32 AND CMAKE_CROSSCOMPILING)
  set(drive Z:)  # Where Wine shows this machine's files.
endif()
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/tests/paths.cpp CONTENT "namespace spritepipe::testing {
extern const char* const source_folder = \"${drive}${PROJECT_SOURCE_DIR}\";
extern const char* const program_folder = \"${drive}$<TARGET_FILE_DIR:spritepipe>\";
}\n")
add_library(test_paths OBJECT ${PROJECT_BINARY_DIR}/tests/paths.cpp)
spritepipe_configure(test_paths)
target_sources(test_support PRIVATE $<TARGET_OBJECTS:test_paths>)

if(WIN32)
  # The others need EGL, an X server or a Unix shell.
  add_subdirectory(golden)
  add_subdirectory(windows)
else()
  spritepipe_add_subdirectories(${CMAKE_CURRENT_SOURCE_DIR})
endif()
spritepipe_add_subdirectories(${CMAKE_CURRENT_SOURCE_DIR}/cli)
spritepipe_add_subdirectories(${CMAKE_CURRENT_SOURCE_DIR}/runtime)
