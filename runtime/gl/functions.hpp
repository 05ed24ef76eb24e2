#pragma once

#include <cstddef>
#include <cstdint>

#include "gl/tokens.hpp"
#include "spritepipe/gl.hpp"

#if defined(_WIN32) && !defined(_WIN64)
#define SPRITEPIPE_GL_CALL __stdcall
#else
#define SPRITEPIPE_GL_CALL
#endif

namespace spritepipe::gl::detail {

using Name = unsigned;  // Of a GL object.
using Token = unsigned;
using Flag = unsigned char;

// Each is in both OpenGL 3.3 core and ES 3.0.
// clang-format off
#define SPRITEPIPE_GL_FUNCTIONS(X) \
  X(void, ActiveTexture, Token) \
  X(void, AttachShader, Name, Name) \
  X(void, BindBuffer, Token, Name) \
  X(void, BindFramebuffer, Token, Name) \
  X(void, BindSampler, unsigned, Name) \
  X(void, BindTexture, Token, Name) \
  X(void, BindVertexArray, Name) \
  X(void, BlendEquationSeparate, Token, Token) \
  X(void, BlendFuncSeparate, Token, Token, Token, Token) \
  X(void, BlitFramebuffer, int, int, int, int, int, int, int, int, unsigned, Token) \
  X(void, BufferData, Token, std::ptrdiff_t, const void*, Token) \
  X(Token, CheckFramebufferStatus, Token) \
  X(void, ClearBufferfv, Token, int, const float*) \
  X(void, ColorMask, Flag, Flag, Flag, Flag) \
  X(void, CompileShader, Name) \
  X(Name, CreateProgram, void) \
  X(Name, CreateShader, Token) \
  X(void, DeleteBuffers, int, const Name*) \
  X(void, DeleteFramebuffers, int, const Name*) \
  X(void, DeleteProgram, Name) \
  X(void, DeleteShader, Name) \
  X(void, DeleteTextures, int, const Name*) \
  X(void, DeleteVertexArrays, int, const Name*) \
  X(void, Disable, Token) \
  X(void, DrawArrays, Token, int, int) \
  X(void, DrawArraysInstanced, Token, int, int, int) \
  X(void, DrawElements, Token, int, Token, const void*) \
  X(void, Enable, Token) \
  X(void, EnableVertexAttribArray, unsigned) \
  X(void, FramebufferTexture2D, Token, Token, Token, Name, int) \
  X(void, GenBuffers, int, Name*) \
  X(void, GenFramebuffers, int, Name*) \
  X(void, GenTextures, int, Name*) \
  X(void, GenVertexArrays, int, Name*) \
  X(Token, GetError, void) \
  X(void, GetFramebufferAttachmentParameteriv, Token, Token, Token, int*) \
  X(void, GetIntegerv, Token, int*) \
  X(void, GetProgramInfoLog, Name, int, int*, char*) \
  X(void, GetProgramiv, Name, Token, int*) \
  X(void, GetShaderInfoLog, Name, int, int*, char*) \
  X(void, GetShaderiv, Name, Token, int*) \
  X(const char*, GetString, Token) \
  X(int, GetUniformLocation, Name, const char*) \
  X(Flag, IsEnabled, Token) \
  X(void, LinkProgram, Name) \
  X(void, PixelStorei, Token, int) \
  X(void, ShaderSource, Name, int, const char* const*, const int*) \
  X(void, TexImage2D, Token, int, int, int, int, int, Token, Token, const void*) \
  X(void, TexImage3D, Token, int, int, int, int, int, int, Token, Token, const void*) \
  X(void, TexParameteri, Token, Token, int) \
  X(void, TexSubImage2D, Token, int, int, int, int, int, Token, Token, const void*) \
  X(void, Uniform1i, int, int) \
  X(void, Uniform4fv, int, int, const float*) \
  X(void, Uniform4uiv, int, int, const std::uint32_t*) \
  X(void, UseProgram, Name) \
  X(void, VertexAttribDivisor, unsigned, unsigned) \
  X(void, VertexAttribIPointer, unsigned, int, Token, int, const void*) \
  X(void, VertexAttribPointer, unsigned, int, Token, Flag, int, const void*) \
  X(void, Viewport, int, int, int, int)
// clang-format on

// OpenGL as the game's loader gives it: `gl.Enable(token::blend)`.
struct Functions {
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define SPRITEPIPE_GL_MEMBER(Returned, name, ...) Returned(SPRITEPIPE_GL_CALL* name)(__VA_ARGS__) = nullptr;
  SPRITEPIPE_GL_FUNCTIONS(SPRITEPIPE_GL_MEMBER)
  SPRITEPIPE_GL_MEMBER(void, PolygonMode, Token, Token)  // Not in ES.
#undef SPRITEPIPE_GL_MEMBER

  bool es = false;
};

// Fails, saying why, when no context is current, when it is too old or when a function is missing.
Result<Functions> load_functions(Loader loader) noexcept;

[[nodiscard]] int get_integer(const Functions& gl, Token what) noexcept;

void clear_errors(const Functions& gl) noexcept;

// Whether the driver took the calls that `work` makes. GL tells that only through its error flags, which the game
// shares and which are slow to read in a browser. So this is for calls that ask for more memory, and not for every
// frame.
template <class Work>
[[nodiscard]] bool is_accepted(const Functions& gl, Work work) {
  clear_errors(gl);
  work();
  return gl.GetError() == 0;
}

}  // namespace spritepipe::gl::detail
