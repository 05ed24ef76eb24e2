# The toolchain for Windows programs that need nothing installed.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
list(APPEND CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
foreach(kind INCLUDE LIBRARY PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()

# MinGW's archiver and linker take minutes over the many sections of C++ objects, and LLVM's a second. Debian's cross
# gcc ignores -fuse-ld, so a spec names the linker.
find_program(CMAKE_AR llvm-ar REQUIRED)
find_program(CMAKE_RANLIB llvm-ranlib REQUIRED)
file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/lld.specs CONTENT "*linker:\nld.lld\n")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-specs=${CMAKE_BINARY_DIR}/lld.specs -static")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-specs=${CMAKE_BINARY_DIR}/lld.specs -static")
set(CMAKE_MODULE_LINKER_FLAGS_INIT ${CMAKE_SHARED_LINKER_FLAGS_INIT})
