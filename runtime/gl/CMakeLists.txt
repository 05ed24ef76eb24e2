spritepipe_runtime_library(gl spritepipe::core)
spritepipe_optimise_for_size(array_texture.cpp functions.cpp renderer.cpp shader.cpp sprite_shader.cpp state_guard.cpp
                             target_format.cpp)
