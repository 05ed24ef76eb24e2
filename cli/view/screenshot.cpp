#include "view/screenshot.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>

#include "gl/canvas.hpp"
#include "view/window.hpp"

namespace spritepipe::view {
namespace {

// Every driver can draw into this much at once.
constexpr int tile_side = 1024;

// With 16 bits a channel, dividing by alpha gives back the very colour that was multiplied by it.
using WideColor = std::array<std::uint16_t, 4>;

Color straightened(WideColor color) {
  const std::uint32_t alpha = color[3];
  const auto channel = [&](std::uint32_t value) {
    return static_cast<std::uint8_t>(std::min((value * 255 + alpha / 2) / alpha, 255U));
  };
  if (alpha <= 128) return {};  // Rounds to 0 in 8 bits, as 65535 is 257 times 255.
  return {channel(color[0]), channel(color[1]), channel(color[2]), static_cast<std::uint8_t>((alpha + 128) / 257)};
}

void require(bool done) {
  if (!done) throw Failure({.cause = "the OpenGL driver refuses to draw the screenshot"});
}

}  // namespace

model::Image screenshot(const DrawList& list, Size size, const PaintOptions& options) {
  const Window window({64, 64});
  gl::Renderer renderer = required(gl::Renderer::create(Window::loader(), list.pack(), {options.technique}));
  std::optional<gl::FogRenderer> fog;
  if (options.fog) fog = required(gl::FogRenderer::create(Window::loader(), {options.fog_mode}));
  const gl::detail::Functions functions = required(gl::detail::load_functions(Window::loader()));
  const gl::Target target{.size = {std::min(size.width, tile_side), std::min(size.height, tile_side)},
                          .top_row_first = true};
  gl::detail::Canvas canvas;
  require(draw_into(functions, canvas, target.size, GL_RGBA16));
  functions.BindFramebuffer(gl::detail::token::read_framebuffer, canvas.framebuffer);

  model::Image image(size.width, size.height);
  std::vector<WideColor> tile(static_cast<std::size_t>(target.size.width) * target.size.height);
  for (int top = 0; top < size.height; top += tile_side) {
    for (int left = 0; left < size.width; left += tile_side) {
      const Camera camera{static_cast<float>(left), static_cast<float>(top)};
      glClear(GL_COLOR_BUFFER_BIT);
      require(renderer.draw(list, target, camera) == Status::ok);
      require(!fog || fog->draw({options.fog.value_or(Color{}), options.viewers}, target, camera) == Status::ok);
      const int width = std::min(tile_side, size.width - left);
      const int height = std::min(tile_side, size.height - top);
      glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_SHORT, tile.data());
      for (int y = 0; y < height; ++y)
        std::transform(&tile[y * width], &tile[y * width] + width, &image.at(left, top + y), straightened);
    }
  }
  return image;
}

}  // namespace spritepipe::view
