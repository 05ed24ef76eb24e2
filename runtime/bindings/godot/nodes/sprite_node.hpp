#pragma once

#include <optional>
#include <string>

#include "bindings/godot/nodes/picture_node.hpp"

namespace spritepipe::godot {

/// SpritepipeSprite2D. Its properties are names, which may be set in any order and before there is a pack. Until it
/// is in the tree, it keeps even those that the pack lacks, so that a scene which is opened and saved loses nothing.
class SpriteNode : public PictureNode {
 public:
  using PictureNode::PictureNode;
  static void describe(Class& described);

  // The inspector's lists, in sprite_inspector.cpp.
  [[nodiscard]] std::optional<std::string> choices_of(const std::string& property) const override;
  [[nodiscard]] std::vector<Property> extra_properties() const override;
  [[nodiscard]] std::optional<std::string> get_extra(const std::string& property) const override;
  bool set_extra(const std::string& property, const Variant& value) override;

 private:
  void move_to_pack() override;
  [[nodiscard]] std::size_t figure_count() const override { return figure_ ? 1 : 0; }
  Rect2 show(binding::PictureTable& table, std::span<const std::uint32_t> pictures) override;
  void apply_speed() override;
  bool advance_figures(Microseconds delta, binding::Happenings& happened, std::vector<Signal>& signals) override;

  /// Makes the figure from the names.
  void make_figure();
  /// Makes a change to the figure, and shows it.
  template <class Change>
  GodotError change(Change make) {
    if (!figure_) return report_no_pack();
    const Error error = make(*figure_);
    repaint();
    return report(error);
  }
  /// The same for a change to the outfit or the colours, which is then written to the names.
  template <class Change>
  GodotError dress(Change make) {
    const GodotError error = change(make);
    if (error == GodotError::ok) note_outfit(figure_->outfit());
    return error;
  }
  void note_outfit(const std::string& outfit);
  /// Something that the figure knows, or else an empty answer and an error.
  template <class Answer, class Question>
  Answer ask(Question question) const {
    const Result<Answer> answer = figure_ ? question(*figure_) : Result<Answer>(Answer{});
    if (!figure_) report_no_pack();
    report(answer.error());
    return answer ? *answer : Answer{};
  }

  // Properties
  [[nodiscard]] std::string sprite() const { return sprite_; }
  void set_sprite(const std::string& sprite);
  [[nodiscard]] std::string body() const;
  void set_body(const std::string& body);
  [[nodiscard]] std::string outfit() const;
  void set_outfit(const std::string& outfit);
  [[nodiscard]] std::string palette() const { return palette_; }
  void set_palette(const std::string& palette);
  [[nodiscard]] std::string animation() const;
  void set_animation(const std::string& animation);
  [[nodiscard]] FacingValue facing() const { return static_cast<FacingValue>(facing_); }
  void set_facing(FacingValue facing);
  [[nodiscard]] LoopValue loop_mode() const { return static_cast<LoopValue>(loop_); }
  void set_loop_mode(LoopValue mode);
  [[nodiscard]] double time() const;
  void set_time(double seconds);

  // Methods, in sprite_methods.cpp.
  static void describe_methods(Class& described);
  GodotError play(const std::string& animation, bool restart);
  GodotError play_over(const std::string& animation, const StringArray& slots);
  void stop_over();
  [[nodiscard]] std::int64_t frame() const;
  [[nodiscard]] std::optional<SliceInfo> slice(const std::string& name) const;
  [[nodiscard]] Rect2 slice_box(const std::string& name) const;
  [[nodiscard]] Vector2 slice_point(const std::string& name) const;
  [[nodiscard]] StringArray animations() const;
  [[nodiscard]] StringArray slots() const;
  [[nodiscard]] StringArray items(const std::string& slot) const;
  [[nodiscard]] binding::Names color_names(const std::string& item) const;
  [[nodiscard]] StringArray colors(const std::string& item) const;
  [[nodiscard]] Rgba swatch(const std::string& item, const std::string& color) const;
  /// The item for 0, and its colour for 1.
  template <std::size_t Field>
  [[nodiscard]] std::string worn(const std::string& slot) const;
  [[nodiscard]] bool can_wear(const std::string& item) const;
  GodotError wear(const std::string& item, const std::string& color);
  GodotError take_off(const std::string& slot);
  GodotError wear_random(std::int64_t seed);
  GodotError dye(const std::string& ramp, const std::string& variant);
  [[nodiscard]] std::string dye_name(const std::string& ramp) const;
  GodotError dye_color(const std::string& ramp, Rgba color);

  std::string sprite_;
  std::string outfit_;
  std::string palette_;
  std::string animation_;
  Facing facing_ = Facing::right;
  Loop loop_ = Loop::as_tagged;
  std::optional<binding::Figure> figure_;
};

}  // namespace spritepipe::godot
