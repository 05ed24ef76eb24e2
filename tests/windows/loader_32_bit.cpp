// Compiled for 32-bit Windows, where eglGetProcAddress has a calling convention of its own and GLFW's finder has not.

#include <spritepipe/gl.hpp>

using Function = void (*)();

Function __stdcall egl_finder(const char* name);
Function glfw_finder(const char* name);

constexpr spritepipe::gl::Loader egl_loader = egl_finder;
constexpr spritepipe::gl::Loader glfw_loader = glfw_finder;
