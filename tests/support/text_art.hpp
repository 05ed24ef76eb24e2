#pragma once

#include <string>
#include <vector>

#include "bake/bake.hpp"
#include "spritepipe/draw_list.hpp"

/// Pictures written as text: rows with `/` between them, `.` for transparency, and any other letter for its own colour.
namespace spritepipe::testing::art {

[[nodiscard]] Color color(char letter);
[[nodiscard]] model::Image image(const std::string& text);
/// `?` stands for a colour that no letter has.
[[nodiscard]] std::string text(const model::Image& image);

/// A picture for each frame; an empty one gives no cel.
[[nodiscard]] model::Layer layer(const std::string& name, const std::vector<std::string>& frames);
/// One layer, named "main", and 100 ms a frame.
[[nodiscard]] model::Sprite sprite(const std::string& name, const std::vector<std::string>& frames);
[[nodiscard]] model::Sprite sprite(const std::string& name, const model::Image& picture);

/// Both throw if the loader refuses it.
[[nodiscard]] Pack opened(const std::vector<std::byte>& bytes);
[[nodiscard]] Pack baked(const std::vector<model::Sprite>& sprites, const bake::Options& options = {});

/// By the CPU renderer, on transparency.
[[nodiscard]] model::Image drawn(const DrawList& list, Size size, const Camera& camera = {});
/// On the sprite's own canvas.
[[nodiscard]] model::Image drawn(const Pack& pack, Ref<SpriteId> sprite, std::uint32_t frame = 0,
                                 const SpriteOptions& options = {});

}  // namespace spritepipe::testing::art
