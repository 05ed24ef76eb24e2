#include "bindings/godot/nodes/sprite_node.hpp"

#include "bindings/godot/nodes/errors.hpp"

namespace spritepipe::godot {

using binding::failed;
using binding::Figure;

// With no names, it shows the pack's first body, or else its first sprite.
void SpriteNode::make_figure() {
  figure_.reset();
  if (assets() == nullptr || assets()->pack.count(Kind::sprite) == 0) return;
  const Pack& pack = assets()->pack;
  const bool is_character = sprite_.empty() && (!outfit_.empty() || pack.count(Kind::body) > 0);
  std::vector<std::string> dropped;
  Result<Figure> made = is_character
                            ? Figure::of_character(assets(), outfit_.empty() ? pack.name(BodyId{0}) : outfit_, dropped)
                            : Figure::of_sprite(assets(), sprite_.empty() ? pack.name(SpriteId{0}) : sprite_);
  report(made ? error_of_dropped(dropped) : made.error());
  if (!made) return;

  Figure& figure = figure_.emplace(std::move(*made));
  figure.set_speed(speed_scale());
  figure.face(facing_);
  if (!palette_.empty()) report(figure.dye("", palette_));
  if (palette_.empty()) palette_ = *figure.dye_name("");
  report(figure.play(animation_.empty() ? figure.animation() : animation_, loop_, true));
}

void SpriteNode::move_to_pack() {
  Result<Figure> moved = figure_ && assets() != nullptr ? figure_->in_pack(assets()) : Status::stale_handle;
  if (!moved) return make_figure();
  figure_ = std::move(*moved);
  // The names may hold what only an earlier pack lacked.
  std::vector<std::string> dropped;
  if (figure_->is_character() && !outfit_.empty()) report(figure_->set_outfit(outfit_, dropped));
  report(error_of_dropped(dropped));
  if (!animation_.empty() && figure_->animation() != animation_) report(figure_->play(animation_, loop_, true));
  apply_speed();
}

Rect2 SpriteNode::show(binding::PictureTable& table, std::span<const std::uint32_t> pictures) {
  if (pictures.empty()) return {};
  const auto [x, y, width, height] = table.show(pictures.front(), *figure_);
  return {{static_cast<float>(x), static_cast<float>(y)}, {static_cast<float>(width), static_cast<float>(height)}};
}

void SpriteNode::apply_speed() {
  if (figure_) figure_->set_speed(speed_scale());
}

bool SpriteNode::advance_figures(Microseconds delta, binding::Happenings& happened, std::vector<Signal>& signals) {
  if (!figure_) return false;
  const bool has_changed = figure_->advance(delta, happened);
  for (const auto [name, is_end] : happened.list)
    signals.push_back({is_end ? "animation_finished" : "animation_event", {name}});
  return has_changed;
}

void SpriteNode::note_outfit(const std::string& outfit) {
  if (figure_->is_character()) outfit_ = outfit;
  palette_ = *figure_->dye_name("");
  node().call("notify_property_list_changed"_name);
}

void SpriteNode::set_sprite(const std::string& sprite) {
  if (sprite == sprite_) return;
  if (is_in_tree() && assets() != nullptr && !sprite.empty() && !assets()->pack.find<SpriteId>(sprite)) {
    report(binding::unknown("sprite", sprite, binding::names_of(assets()->pack, Kind::sprite)));
    return;
  }
  sprite_ = sprite;
  if (assets() == nullptr) return;
  // The animation stays only if the new figure has one of its name.
  const std::string earlier = std::exchange(animation_, "");
  make_figure();
  if (figure_ && !earlier.empty() && !failed(figure_->play(earlier, loop_, true))) animation_ = earlier;
  repaint();
  node().call("notify_property_list_changed"_name);
}

std::string SpriteNode::body() const { return figure_ ? std::string(figure_->body()) : ""; }

void SpriteNode::set_body(const std::string& body) {
  if (!figure_ || !figure_->is_character() || body.empty()) {
    set_outfit(body);
    set_sprite("");
    return;
  }
  if (dress([&](Figure& figure) { return figure.set_body(body); }) == GodotError::ok) animation_ = figure_->animation();
}

std::string SpriteNode::outfit() const { return outfit_.empty() && figure_ ? figure_->outfit() : outfit_; }

void SpriteNode::set_outfit(const std::string& outfit) {
  if (!figure_ || !figure_->is_character() || outfit.empty() || !is_in_tree()) {
    outfit_ = outfit;
    if (sprite_.empty()) make_figure();
    repaint();
    node().call("notify_property_list_changed"_name);
    return;
  }
  std::vector<std::string> dropped;
  if (change([&](Figure& figure) { return figure.set_outfit(outfit, dropped); }) != GodotError::ok) return;
  report(error_of_dropped(dropped));
  if (!animation_.empty()) animation_ = figure_->animation();
  apply_speed();
  figure_->face(facing_);
  note_outfit(outfit);
}

void SpriteNode::set_palette(const std::string& palette) {
  if (figure_ && palette != palette_) dye("", palette);
  if (!figure_ || !is_in_tree()) palette_ = palette;
}

std::string SpriteNode::animation() const {
  return animation_.empty() && figure_ ? std::string(figure_->animation()) : animation_;
}

void SpriteNode::set_animation(const std::string& animation) {
  const bool is_default = !figure_ || (animation.empty() && figure_->is_character());
  const auto start = [&](Figure& figure) { return figure.play(animation, loop_, false); };
  const bool is_known = is_default || change(start) == GodotError::ok;
  if (is_known || !is_in_tree()) animation_ = animation;
}

void SpriteNode::set_facing(FacingValue facing) {
  const Facing way = facing_of(facing);
  if (way > Facing::up_right) {
    report(binding::error_of(Status::invalid_argument, "there is no such facing"));
    return;
  }
  if (way == facing_) return;
  facing_ = way;
  if (figure_) change([&](Figure& figure) { return figure.face(way); });
}

void SpriteNode::set_loop_mode(LoopValue mode) {
  if (static_cast<std::uint64_t>(mode) > static_cast<std::uint64_t>(Loop::forever)) {
    report(binding::error_of(Status::invalid_argument, "there is no such loop mode"));
    return;
  }
  loop_ = static_cast<Loop>(mode);
  if (figure_) change([&](Figure& figure) { return figure.play(figure.animation(), loop_, false); });
}

double SpriteNode::time() const {
  return figure_ ? std::chrono::duration<double>(figure_->playhead().time).count() : 0;
}

void SpriteNode::set_time(double seconds) {
  if (figure_) figure_->seek(binding::microseconds_of(seconds));
  repaint();
}

void SpriteNode::describe(Class& described) {
  described.add_enum("Facing", {"FACING_RIGHT", "FACING_DOWN_RIGHT", "FACING_DOWN", "FACING_DOWN_LEFT", "FACING_LEFT",
                                "FACING_UP_LEFT", "FACING_UP", "FACING_UP_RIGHT"});
  described.add_enum("LoopMode", {"LOOP_AS_TAGGED", "LOOP_ONCE", "LOOP_FOREVER"});
  described.add_signal("animation_event", {{"event"}});
  described.add_signal("animation_finished", {{"animation"}});

  // A scene sets them in this order.
  describe_pack(described);
  described.add_property({"sprite", Hint::suggestions}, bound<&SpriteNode::sprite>(), bound<&SpriteNode::set_sprite>());
  described.add_property({"body", Hint::one_of, "", usage::shown}, bound<&SpriteNode::body>(),
                         bound<&SpriteNode::set_body>());
  described.add_property({"outfit", Hint::suggestions}, bound<&SpriteNode::outfit>(), bound<&SpriteNode::set_outfit>());
  described.add_property({"palette", Hint::suggestions}, bound<&SpriteNode::palette>(),
                         bound<&SpriteNode::set_palette>());
  described.add_property({"animation", Hint::one_of}, bound<&SpriteNode::animation>(),
                         bound<&SpriteNode::set_animation>());
  described.add_property({"facing", Hint::one_of, "Right,Down Right,Down,Down Left,Left,Up Left,Up,Up Right"},
                         bound<&SpriteNode::facing>(), bound<&SpriteNode::set_facing>());
  described.add_property({"loop_mode", Hint::one_of, "As Tagged,Once,Forever"}, bound<&SpriteNode::loop_mode>(),
                         bound<&SpriteNode::set_loop_mode>());
  described.add_property({.name = "time", .usage = 0}, bound<&SpriteNode::time>(), bound<&SpriteNode::set_time>());
  describe_clock(described);
  describe_methods(described);
}

}  // namespace spritepipe::godot
