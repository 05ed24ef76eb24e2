#include "gl/shader.hpp"

#include <array>

namespace spritepipe::gl::detail {
namespace {

constexpr const char* es_preamble =
    "#version 300 es\n"
    "precision highp float; precision highp int; precision highp sampler2D;\n"
    "precision highp usampler2D; precision highp usampler2DArray;\n";

bool attach_stage(const Functions& gl, Name program, Token stage, const ShaderSource& source, Error& error) {
  const bool is_vertex = stage == token::vertex_shader;
  const auto& more = source.more_fragment;
  const std::array texts{gl.es ? es_preamble : "#version 330 core\n",
                         source.defines,
                         source.common,
                         is_vertex ? source.vertex : source.fragment,
                         more[0],
                         more[1],
                         more[2]};
  const std::size_t count = texts.size() - (is_vertex ? more.size() : 0);
  const Name shader = gl.CreateShader(stage);
  gl.ShaderSource(shader, static_cast<int>(count), texts.data(), nullptr);
  gl.CompileShader(shader);
  int compiled = 0;
  gl.GetShaderiv(shader, token::compile_status, &compiled);
  if (compiled == 0) gl.GetShaderInfoLog(shader, static_cast<int>(error.text.size()), nullptr, error.text.data());
  gl.AttachShader(program, shader);
  gl.DeleteShader(shader);
  return compiled != 0;
}

}  // namespace

Result<Name> make_program(const Functions& gl, const ShaderSource& source) noexcept {
  Error error{Status::graphics_failure, {}};
  const Name program = gl.CreateProgram();
  if (attach_stage(gl, program, token::vertex_shader, source, error) &&
      attach_stage(gl, program, token::fragment_shader, source, error)) {
    gl.LinkProgram(program);
    int linked = 0;
    gl.GetProgramiv(program, token::link_status, &linked);
    if (linked != 0) return program;
    gl.GetProgramInfoLog(program, static_cast<int>(error.text.size()), nullptr, error.text.data());
  }
  gl.DeleteProgram(program);
  return error;
}

}  // namespace spritepipe::gl::detail
