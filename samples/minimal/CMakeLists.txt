find_package(glfw3 3.3 REQUIRED)
find_package(OpenGL REQUIRED)

add_executable(spritepipe-minimal minimal.cpp)
spritepipe_configure(spritepipe-minimal)
target_compile_definitions(spritepipe-minimal PRIVATE SPRITEPIPE_CHECK_STATUS)
target_link_libraries(spritepipe-minimal PRIVATE spritepipe::gl glfw OpenGL::GL)
