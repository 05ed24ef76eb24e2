# The toolchain for a viewer and a shared library that need only glibc 2.34 or later. The static libgcc would ask for 2.35.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static-libstdc++ -Wl,--as-needed")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-static-libstdc++ -Wl,--as-needed")
set(CMAKE_MODULE_LINKER_FLAGS_INIT ${CMAKE_SHARED_LINKER_FLAGS_INIT})
