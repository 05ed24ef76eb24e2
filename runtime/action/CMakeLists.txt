spritepipe_runtime_library(action spritepipe::core)
