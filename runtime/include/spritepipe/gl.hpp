#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "spritepipe/draw_list.hpp"
#include "spritepipe/xlib.hpp"

/// Drawing through OpenGL 3.3 core or OpenGL ES 3.0, inside the game's own context. Each call sets all the state that
/// it depends on and restores what it changed. The context must be current for every call, destructors included.
namespace spritepipe::gl {

/// The game's way to find GL functions: `glfwGetProcAddress`, `SDL_GL_GetProcAddress` or `eglGetProcAddress`.
class Loader {
 public:
  using Function = void (*)();

  constexpr Loader(Function (*find)(const char*)) noexcept : find_function_(find) {}
  constexpr Loader(void* (*find)(const char*)) noexcept : find_object_(find) {}
#if defined(_WIN32) && !defined(_WIN64)
  /// On 32-bit Windows, `eglGetProcAddress` has a calling convention of its own.
  constexpr Loader(Function(__stdcall* find)(const char*)) noexcept : find_stdcall_(find) {}
#endif

  [[nodiscard]] Function operator()(const char* name) const noexcept {
#if defined(_WIN32) && !defined(_WIN64)
    if (find_stdcall_ != nullptr) return find_stdcall_(name);
#endif
    if (find_function_ != nullptr) return find_function_(name);
    return find_object_ != nullptr ? reinterpret_cast<Function>(find_object_(name)) : nullptr;
  }

 private:
  Function (*find_function_)(const char*) = nullptr;
  void* (*find_object_)(const char*) = nullptr;
#if defined(_WIN32) && !defined(_WIN64)
  Function(__stdcall* find_stdcall_)(const char*) = nullptr;
#endif
};

/// A part of the framebuffer that is bound for drawing. Its colours are taken to be premultiplied by alpha.
struct Target {
  Size size;
  Point origin{};              ///< As for `glViewport`.
  bool top_row_first = false;  ///< For a texture that is later drawn with v = 0 at the top.
};

/// How colours reach the shader. All give the same picture.
enum class Technique : std::uint8_t {
  atlas,    ///< All palettes in one texture, each quad naming its own: one draw call.
  texture,  ///< One palette at a time in a texture: a draw call for each run of quads that share it.
  uniform,  ///< The same with a uniform array.
};

struct RendererOptions {
  Technique technique = Technique::atlas;
  /// The game's own GLSL, for each visible pixel of the placements whose `effects.custom` is not 0. It defines
  ///
  ///     vec4 shade(vec4 color, vec2 position, vec2 world, float custom)
  ///
  /// which gives the colour to draw. The arguments are those of `soft::Fragment`, and colours have straight alpha.
  const char* hook = nullptr;
};

/// A part of `DrawList::quads`, by default all. What lies beyond the list's end is left out.
struct Range {
  std::size_t first = 0;
  std::size_t count = SIZE_MAX;
};

/// Totals since creation or `reset_statistics`.
struct Statistics {
  std::uint64_t draw_calls = 0;
  std::uint64_t quads = 0;
  std::uint64_t quad_bytes = 0;  ///< Sent to the driver.
  std::uint64_t palette_uploads = 0;
};

/// Holds one pack's pages on the GPU and draws lists made from that pack.
class Renderer {
 public:
  /// Uploads the pages and keeps no reference to `pack`, so the game may go on with `pack.without_pixels()`.
  static Result<Renderer> create(Loader loader, const Pack& pack, RendererOptions options = {}) noexcept;

  Renderer(Renderer&& other) noexcept;
  Renderer& operator=(Renderer&& other) noexcept;
  ~Renderer();

  /// Blends the quads over what the target holds. Once it has met the scene's size, it allocates nothing.
  /// Gives `stale_handle` for a list of another pack, and after `abandon`; and `graphics_failure` when the driver has
  /// no room for an upload, which the next call tries again.
  Status draw(const DrawList& list, const Target& target, const Camera& camera = {}, Range range = {}) noexcept;

  /// The GL program that holds the hook, so that the game can set the hook's uniforms. Its samplers may use the texture
  /// units from 4 on. It is 0 after `abandon`.
  [[nodiscard]] unsigned hook_program() const noexcept;

  /// For when the context is lost: forgets the GL objects without deleting them, as their names may already mean
  /// something else. Then create a new renderer; lists, palettes and characters stay as they are.
  void abandon() noexcept;

  [[nodiscard]] Statistics statistics() const noexcept;
  void reset_statistics() noexcept;

 private:
  struct State;
  explicit Renderer(std::unique_ptr<State> state) noexcept;

  std::unique_ptr<State> state_;
};

}  // namespace spritepipe::gl
