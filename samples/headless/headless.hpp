#pragma once

#include <vector>

#include "spritepipe/gl.hpp"

namespace spritepipe::headless {

enum class Api { gl33, es30 };

/// An OpenGL context that needs no display, current from its creation. On Mesa it has exactly the version asked for,
/// so that nothing newer is used by accident. Throws std::runtime_error when there is none to be had.
class Context {
 public:
  explicit Context(Api api = Api::gl33);
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context();

  void make_current() const;
  [[nodiscard]] static gl::Loader loader();

 private:
  void* context_;
};

/// An 8-bit RGBA framebuffer in the current context, bound and transparent from its creation.
class Canvas {
 public:
  explicit Canvas(Size size, int samples = 0);
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  ~Canvas();

  [[nodiscard]] gl::Target target() const { return {size_}; }

  void bind() const;
  /// Binds it too. `color` is stored as it is, so it counts as premultiplied.
  void clear(Color color = {}) const;
  /// Premultiplied, top row first. Leaves the canvas bound.
  [[nodiscard]] std::vector<Color> read() const;

 private:
  Size size_;
  unsigned framebuffer_ = 0;
  unsigned storage_ = 0;
};

}  // namespace spritepipe::headless
