# The test includes the header that `build --header` writes for the sample project.
include(${PROJECT_SOURCE_DIR}/scripts/cmake/add_pack.cmake)
spritepipe_add_pack(cast_ids OUTPUT cast.spak HEADER cast_ids.hpp INPUTS ${PROJECT_SOURCE_DIR}/samples)
spritepipe_test(id_header)
add_dependencies(test_id_header cast_ids)
target_include_directories(test_id_header PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
# clang-tidy runs without a build, and so without the header.
set_target_properties(test_id_header PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
