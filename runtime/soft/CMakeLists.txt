spritepipe_runtime_library(soft spritepipe::core)
