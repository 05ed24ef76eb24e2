add_executable(spritepipe-c-strip strip.c)
spritepipe_configure(spritepipe-c-strip)
set_target_properties(spritepipe-c-strip PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(spritepipe-c-strip PRIVATE spritepipe::c)
