#pragma once

#include <string>
#include <vector>

#include "bindings/godot/nodes/picture_node.hpp"

namespace spritepipe::godot {

/// SpritepipeCrowd2D. Its members are numbered as the elements of an array are.
class CrowdNode : public PictureNode {
 public:
  using PictureNode::PictureNode;
  static void describe(Class& described);

 private:
  struct Member {
    binding::Figure figure;
    binding::PicturePlace place;
  };

  void move_to_pack() override;
  [[nodiscard]] std::size_t figure_count() const override { return members_.size(); }
  Rect2 show(binding::PictureTable& table, std::span<const std::uint32_t> pictures) override;
  void apply_speed() override;
  bool advance_figures(Microseconds delta, binding::Happenings& happened, std::vector<Signal>& signals) override;

  /// Reports an index that is out of range.
  [[nodiscard]] bool has(std::int64_t index) const;
  template <class Change>
  GodotError change(std::int64_t index, Change make);
  std::int64_t add(Result<binding::Figure> figure, Vector2 position);

  [[nodiscard]] bool sort_by_y() const { return sort_by_y_; }
  void set_sort_by_y(bool sort);
  [[nodiscard]] std::int64_t count() const { return std::ssize(members_); }
  std::int64_t add_character(const std::string& outfit, Vector2 position);
  std::int64_t add_sprite(const std::string& sprite, Vector2 position);
  GodotError remove(std::int64_t index);
  void clear();
  [[nodiscard]] Vector2 position(std::int64_t index) const;
  GodotError set_position(std::int64_t index, Vector2 position);
  GodotError set_positions(const PointArray& positions);
  [[nodiscard]] std::string outfit(std::int64_t index) const;
  GodotError set_outfit(std::int64_t index, const std::string& outfit);
  GodotError wear_random(std::int64_t index, std::int64_t seed);
  GodotError set_facing(std::int64_t index, FacingValue facing);
  GodotError set_modulate(std::int64_t index, Rgba color);
  GodotError set_time(std::int64_t index, double seconds);
  GodotError play(std::int64_t index, const std::string& animation, bool restart);

  std::vector<Member> members_;
  bool sort_by_y_ = true;
  std::vector<std::pair<float, std::uint32_t>> order_;  // Kept for its memory.
};

}  // namespace spritepipe::godot
