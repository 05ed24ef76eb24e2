spritepipe_runtime_library(gl spritepipe::core)
