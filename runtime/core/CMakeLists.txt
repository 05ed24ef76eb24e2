spritepipe_runtime_library(core)
spritepipe_optimise_for_size(appearance_cache.cpp draw_list.cpp error.cpp item_rules.cpp items.cpp load.cpp open.cpp
                             palette_store.cpp validate.cpp)
