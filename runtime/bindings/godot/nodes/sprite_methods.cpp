#include <cmath>

#include "bindings/godot/nodes/sprite_node.hpp"

namespace spritepipe::godot {

using binding::Figure;
using binding::Names;

// As on an AnimatedSprite2D, an animation that has ended starts again.
GodotError SpriteNode::play(const std::string& animation, bool restart) {
  if (!figure_ && !animation.empty()) animation_ = animation;
  const auto start = [&](Figure& figure) {
    return figure.play(animation.empty() ? figure.animation() : animation, loop_, restart || figure.playhead().ended);
  };
  const GodotError error = figure_ ? change(start) : GodotError::ok;
  if (error != GodotError::ok) return error;
  if (figure_) animation_ = figure_->animation();
  set_playing(true);
  return error;
}

GodotError SpriteNode::play_over(const std::string& animation, const StringArray& slots) {
  return change([&](Figure& figure) { return figure.play_over(animation, slots.value.texts(), Loop::as_tagged); });
}

void SpriteNode::stop_over() {
  if (figure_) figure_->stop_over();
  repaint();
}

std::int64_t SpriteNode::frame() const { return figure_ ? figure_->playhead().frame : 0; }

std::optional<SliceInfo> SpriteNode::slice(const std::string& name) const {
  return ask<std::optional<SliceInfo>>([&](const Figure& figure) { return figure.slice(name); });
}

Rect2 SpriteNode::slice_box(const std::string& name) const {
  const auto [x, y, width, height] = slice(name).value_or(SliceInfo{}).bounds;
  return {{static_cast<float>(x), static_cast<float>(y)}, {static_cast<float>(width), static_cast<float>(height)}};
}

Vector2 SpriteNode::slice_point(const std::string& name) const {
  const auto [x, y] = slice(name).value_or(SliceInfo{}).point;
  return {static_cast<float>(x), static_cast<float>(y)};
}

StringArray SpriteNode::animations() const {
  return {ask<Names>([](const Figure& figure) { return figure.animations(); })};
}

StringArray SpriteNode::slots() const {
  return {ask<Names>([](const Figure& figure) { return figure.slots(); })};
}

StringArray SpriteNode::items(const std::string& slot) const {
  return {ask<Names>([&](const Figure& figure) { return figure.items(slot); })};
}

Names SpriteNode::color_names(const std::string& item) const {
  Names names;
  for (const ItemInfo& color : ask<std::vector<ItemInfo>>([&](const Figure& figure) { return figure.colors(item); }))
    names.push_back(color.color);
  return names;
}

StringArray SpriteNode::colors(const std::string& item) const { return {color_names(item)}; }

Rgba SpriteNode::swatch(const std::string& item, const std::string& color) const {
  const auto [r, g, b, a] = ask<Color>([&](const Figure& figure) -> Result<Color> {
    const Result<std::vector<ItemInfo>> colors = figure.colors(item);
    if (!colors) return colors.error();
    for (const ItemInfo& one : *colors) {
      if (one.color == color) return one.swatch;
    }
    return binding::unknown("colour", color, color_names(item));
  });
  const auto share = [](std::uint8_t byte) { return static_cast<float>(byte) / 255; };
  return {share(r), share(g), share(b), share(a)};
}

template <std::size_t Field>
std::string SpriteNode::worn(const std::string& slot) const {
  const auto fields = ask<Names>([&](const Figure& figure) { return figure.worn(slot); });
  return fields.empty() ? "" : std::string(fields[Field]);
}

bool SpriteNode::can_wear(const std::string& item) const {
  return ask<bool>([&](const Figure& figure) -> Result<bool> {
    const Error error = figure.check_wear(item);
    if (error.status == Status::unknown_name) return error;
    return !binding::failed(error);
  });
}

GodotError SpriteNode::wear(const std::string& item, const std::string& color) {
  return dress([&](Figure& figure) { return figure.wear(item, color); });
}

GodotError SpriteNode::take_off(const std::string& slot) {
  return dress([&](Figure& figure) { return figure.take_off(slot); });
}

GodotError SpriteNode::wear_random(std::int64_t seed) {
  return dress([&](Figure& figure) { return figure.wear_random(seed); });
}

GodotError SpriteNode::dye(const std::string& ramp, const std::string& variant) {
  return dress([&](Figure& figure) { return figure.dye(ramp, variant); });
}

std::string SpriteNode::dye_name(const std::string& ramp) const {
  return std::string(ask<std::string_view>([&](const Figure& figure) { return figure.dye_name(ramp); }));
}

GodotError SpriteNode::dye_color(const std::string& ramp, Rgba color) {
  const auto byte = [](float share) {
    return static_cast<std::uint8_t>(std::lround(std::fmin(std::fmax(share, 0), 1) * 255));
  };
  return dress([&](Figure& figure) {
    return figure.dye(ramp, Color{byte(color[0]), byte(color[1]), byte(color[2]), 255});
  });
}

void SpriteNode::describe_methods(Class& described) {
  described.add_method("play", bound<&SpriteNode::play>(), {"animation", "restart"}, {"", false});
  described.add_method("play_over", bound<&SpriteNode::play_over>(), {"animation", "slots"});
  described.add_method("stop_over", bound<&SpriteNode::stop_over>());
  described.add_method("get_frame", bound<&SpriteNode::frame>());
  described.add_method("get_slice", bound<&SpriteNode::slice_box>(), {"slice"});
  described.add_method("get_slice_point", bound<&SpriteNode::slice_point>(), {"slice"});
  described.add_method("get_animations", bound<&SpriteNode::animations>());
  described.add_method("get_slots", bound<&SpriteNode::slots>());
  described.add_method("get_items", bound<&SpriteNode::items>(), {"slot"});
  described.add_method("get_colors", bound<&SpriteNode::colors>(), {"item"});
  described.add_method("get_swatch", bound<&SpriteNode::swatch>(), {"item", "color"});
  described.add_method("get_worn_item", bound<&SpriteNode::worn<0>>(), {"slot"});
  described.add_method("get_worn_color", bound<&SpriteNode::worn<1>>(), {"slot"});
  described.add_method("can_wear", bound<&SpriteNode::can_wear>(), {"item"});
  described.add_method("wear", bound<&SpriteNode::wear>(), {"item", "color"}, {""});
  described.add_method("take_off", bound<&SpriteNode::take_off>(), {"slot"});
  described.add_method("wear_random", bound<&SpriteNode::wear_random>(), {"seed"});
  described.add_method("dye", bound<&SpriteNode::dye>(), {"ramp", "variant"});
  described.add_method("get_dye", bound<&SpriteNode::dye_name>(), {"ramp"});
  described.add_method("dye_color", bound<&SpriteNode::dye_color>(), {"ramp", "color"});
}

}  // namespace spritepipe::godot
