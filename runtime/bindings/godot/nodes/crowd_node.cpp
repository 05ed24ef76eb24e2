#include "bindings/godot/nodes/crowd_node.hpp"

#include <cmath>
#include <limits>

#include "bindings/godot/nodes/errors.hpp"

namespace spritepipe::godot {
namespace {

bool is_finite(Vector2 point) { return std::isfinite(point.x) && std::isfinite(point.y); }

Error check_position(Vector2 position) {
  if (is_finite(position)) return {};
  return binding::error_of(Status::invalid_argument, "a position must be finite");
}

}  // namespace

using binding::Figure;

// A member whose body or sprite is gone stays as it was, unseen, so that the others keep their numbers.
void CrowdNode::move_to_pack() {
  if (assets() == nullptr) return;
  Error failure;
  for (Member& member : members_) {
    Result<Figure> moved = member.figure.in_pack(assets());
    if (moved) member.figure = std::move(*moved);
    if (!moved) failure = moved.error();
  }
  report(failure);
}

Rect2 CrowdNode::show(binding::PictureTable& table, std::span<const std::uint32_t> pictures) {
  order_.clear();
  for (const Member& member : members_) order_.emplace_back(member.place.y, order_.size());
  if (sort_by_y_) std::sort(order_.begin(), order_.end());

  constexpr float far = std::numeric_limits<float>::max();
  Vector2 low{far, far};
  Vector2 high{-far, -far};
  for (std::size_t rank = 0; rank < pictures.size(); ++rank) {
    const auto& [figure, place] = members_[order_[rank].second];
    if (&figure.pack() != &assets()->pack) continue;
    const Rect bounds = table.show(pictures[rank], figure, place);
    const Vector2 corner{place.x + static_cast<float>(bounds.x), place.y + static_cast<float>(bounds.y)};
    low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
    high.x = std::max(high.x, corner.x + static_cast<float>(bounds.width));
    high.y = std::max(high.y, corner.y + static_cast<float>(bounds.height));
  }
  return low.x < high.x ? Rect2{low, {high.x - low.x, high.y - low.y}} : Rect2{};
}

void CrowdNode::apply_speed() {
  for (Member& member : members_) member.figure.set_speed(speed_scale());
}

bool CrowdNode::advance_figures(Microseconds delta, binding::Happenings& happened, std::vector<Signal>& signals) {
  bool has_changed = false;
  for (std::int64_t index = 0; index < count(); ++index) {
    if (members_[index].figure.advance(delta, happened)) has_changed = true;
    for (const auto [name, is_end] : happened.list)
      signals.push_back({is_end ? "member_finished" : "member_event", {index, name}});
  }
  return has_changed;
}

bool CrowdNode::has(std::int64_t index) const {
  if (index >= 0 && index < count()) return true;
  const std::string message = "there is no member " + std::to_string(index) + " among its " + std::to_string(count());
  report(binding::error_of(Status::invalid_argument, message));
  return false;
}

template <class Change>
GodotError CrowdNode::change(std::int64_t index, Change make) {
  if (!has(index)) return GodotError::parameter_range;
  const Error error = make(members_[index]);
  repaint();
  return report(error);
}

std::int64_t CrowdNode::add(Result<Figure> figure, Vector2 position) {
  if (report(figure ? check_position(position) : figure.error()) != GodotError::ok) return -1;
  figure->set_speed(speed_scale());
  members_.push_back({std::move(*figure), {.x = position.x, .y = position.y}});
  repaint();
  return count() - 1;
}

std::int64_t CrowdNode::add_character(const std::string& outfit, Vector2 position) {
  if (assets() == nullptr) report_no_pack();
  if (assets() == nullptr) return -1;
  std::vector<std::string> dropped;
  const std::int64_t index = add(Figure::of_character(assets(), outfit, dropped), position);
  report(error_of_dropped(dropped));
  return index;
}

std::int64_t CrowdNode::add_sprite(const std::string& sprite, Vector2 position) {
  if (assets() == nullptr) report_no_pack();
  return assets() == nullptr ? -1 : add(Figure::of_sprite(assets(), sprite), position);
}

GodotError CrowdNode::remove(std::int64_t index) {
  if (!has(index)) return GodotError::parameter_range;
  members_.erase(members_.begin() + index);
  repaint();
  return GodotError::ok;
}

void CrowdNode::clear() {
  members_.clear();
  repaint();
}

void CrowdNode::set_sort_by_y(bool sort) {
  sort_by_y_ = sort;
  repaint();
}

Vector2 CrowdNode::position(std::int64_t index) const {
  return has(index) ? Vector2{members_[index].place.x, members_[index].place.y} : Vector2{};
}

GodotError CrowdNode::set_position(std::int64_t index, Vector2 position) {
  if (const GodotError error = report(check_position(position)); error != GodotError::ok) return error;
  return change(index, [&](Member& member) {
    member.place.x = position.x;
    member.place.y = position.y;
    return Error{};
  });
}

GodotError CrowdNode::set_positions(const PointArray& positions) {
  const std::span<const Vector2> points = positions.value.points();
  if (points.size() != members_.size()) {
    const std::string message =
        std::to_string(points.size()) + " positions were given for " + std::to_string(count()) + " members";
    return report(binding::error_of(Status::invalid_argument, message));
  }
  if (const auto bad = std::find_if_not(points.begin(), points.end(), is_finite); bad != points.end())
    return report(check_position(*bad));
  for (std::size_t index = 0; index < points.size(); ++index) {
    members_[index].place.x = points[index].x;
    members_[index].place.y = points[index].y;
  }
  repaint();
  return GodotError::ok;
}

std::string CrowdNode::outfit(std::int64_t index) const { return has(index) ? members_[index].figure.outfit() : ""; }

GodotError CrowdNode::set_outfit(std::int64_t index, const std::string& outfit) {
  return change(index, [&](Member& member) {
    std::vector<std::string> dropped;
    const Error error = member.figure.set_outfit(outfit, dropped);
    return binding::failed(error) ? error : error_of_dropped(dropped);
  });
}

GodotError CrowdNode::wear_random(std::int64_t index, std::int64_t seed) {
  return change(index, [&](Member& member) { return member.figure.wear_random(seed); });
}

GodotError CrowdNode::set_facing(std::int64_t index, FacingValue facing) {
  return change(index, [&](Member& member) { return member.figure.face(facing_of(facing)); });
}

GodotError CrowdNode::set_modulate(std::int64_t index, Rgba color) {
  return change(index, [&](Member& member) {
    member.place.tint = color;
    return Error{};
  });
}

GodotError CrowdNode::set_time(std::int64_t index, double seconds) {
  return change(index, [&](Member& member) {
    member.figure.seek(binding::microseconds_of(seconds));
    return Error{};
  });
}

GodotError CrowdNode::play(std::int64_t index, const std::string& animation, bool restart) {
  return change(index, [&](Member& member) {
    return member.figure.play(animation, Loop::as_tagged, restart || member.figure.playhead().ended);
  });
}

void CrowdNode::describe(Class& described) {
  const Property index{.name = "index", .type = type_of<std::int64_t>};
  described.add_signal("member_event", {index, {"event"}});
  described.add_signal("member_finished", {index, {"animation"}});
  describe_pack(described);
  described.add_property({"sort_by_y"}, bound<&CrowdNode::sort_by_y>(), bound<&CrowdNode::set_sort_by_y>());
  describe_clock(described);

  described.add_method("get_member_count", bound<&CrowdNode::count>());
  described.add_method("add_character", bound<&CrowdNode::add_character>(), {"outfit", "position"});
  described.add_method("add_sprite", bound<&CrowdNode::add_sprite>(), {"sprite", "position"});
  described.add_method("remove_member", bound<&CrowdNode::remove>(), {"index"});
  described.add_method("clear", bound<&CrowdNode::clear>());
  described.add_method("get_member_position", bound<&CrowdNode::position>(), {"index"});
  described.add_method("set_member_position", bound<&CrowdNode::set_position>(), {"index", "position"});
  described.add_method("set_member_positions", bound<&CrowdNode::set_positions>(), {"positions"});
  described.add_method("get_member_outfit", bound<&CrowdNode::outfit>(), {"index"});
  described.add_method("set_member_outfit", bound<&CrowdNode::set_outfit>(), {"index", "outfit"});
  described.add_method("set_member_facing", bound<&CrowdNode::set_facing>(), {"index", "facing"});
  described.add_method("set_member_modulate", bound<&CrowdNode::set_modulate>(), {"index", "color"});
  described.add_method("set_member_time", bound<&CrowdNode::set_time>(), {"index", "seconds"});
  described.add_method("wear_random", bound<&CrowdNode::wear_random>(), {"index", "seed"});
  described.add_method("play", bound<&CrowdNode::play>(), {"index", "animation", "restart"}, {false});
}

}  // namespace spritepipe::godot
