#pragma once

#include <string>
#include <vector>

#include "bindings/common/picture_table.hpp"
#include "bindings/godot/engine/classes.hpp"

namespace spritepipe::godot {

class PackResource;

/// These two are integers that scripts know by an enum's name.
enum class FacingValue : std::int64_t {};
enum class LoopValue : std::int64_t {};

template <>
inline constexpr ValueType type_of<FacingValue>{GDEXTENSION_VARIANT_TYPE_INT, "SpritepipeSprite2D.Facing"};
template <>
inline constexpr ValueType type_of<LoopValue>{GDEXTENSION_VARIANT_TYPE_INT, "SpritepipeSprite2D.LoopMode"};

/// One that is out of range stays so.
[[nodiscard]] Facing facing_of(FacingValue value);

/// What the two nodes share: a pack, a clock, and pictures that the pack's painter draws.
class PictureNode : public Instance {
 public:
  explicit PictureNode(GDExtensionObjectPtr object) : Instance(object), node_(self()) {}

  void notify(std::int32_t notification) override;
  /// Carries the figures over if the pack has been reloaded or replaced.
  void catch_up_with_pack();
  void paint(binding::PictureTable& table);

 protected:
  /// A signal that is still to be emitted. A handler may change or free the node, so they are gathered first.
  struct Signal {
    const char* name = "";
    std::vector<Variant> arguments;
  };

  static void describe_pack(Class& described);
  static void describe_clock(Class& described);

  /// Null without a pack.
  [[nodiscard]] const binding::SharedAssets& assets() const { return assets_; }
  [[nodiscard]] const Variant& node() const { return node_; }
  [[nodiscard]] bool is_in_tree() const { return is_in_tree_; }
  [[nodiscard]] double speed_scale() const { return speed_scale_; }
  void set_playing(bool playing);
  /// To be called after every change to what is shown.
  void repaint();
  GodotError report(const Error& error) const;
  GodotError report_no_pack() const;

  virtual void move_to_pack() = 0;
  [[nodiscard]] virtual std::size_t figure_count() const = 0;
  /// Shows a figure in each of the pictures, from the back, and returns a box round them all.
  virtual Rect2 show(binding::PictureTable& table, std::span<const std::uint32_t> pictures) = 0;
  virtual void apply_speed() = 0;
  /// Returns whether any picture has changed.
  virtual bool advance_figures(Microseconds delta, binding::Happenings& happened, std::vector<Signal>& signals) = 0;

 private:
  [[nodiscard]] PackObject pack() const { return {pack_object_}; }
  void set_pack(const PackObject& pack);
  [[nodiscard]] bool playing() const { return playing_; }
  void set_speed_scale(double factor);
  void advance(double seconds);

  void join_painter();
  void leave_painter();
  void draw();
  void process();

  Variant node_;
  Variant pack_object_;
  PackResource* pack_ = nullptr;
  binding::SharedAssets assets_;  // Those that the figures were made with.
  bool playing_ = true;
  double speed_scale_ = 1;

  bool is_in_tree_ = false;
  bool is_visible_ = true;
  std::vector<std::uint32_t> pictures_;
  Rect2 reach_;               // Godot culls and lights by this. It holds all that has been shown.
  std::string render_modes_;  // Of the node's CanvasItemMaterial, when it was last drawn.
};

}  // namespace spritepipe::godot
