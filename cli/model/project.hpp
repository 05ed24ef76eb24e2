#pragma once

// What spritepipe.json says, with its palette files read. Names are resolved when the project is baked.

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/origin.hpp"
#include "model/sprite_edit.hpp"
#include "spritepipe/palettes.hpp"
#include "spritepipe/types.hpp"

namespace spritepipe::model {

/// Patterns over names with slashes. A later one that starts with `!` takes matches away again.
using Patterns = std::vector<Name>;

// Clips

struct EventRule {
  std::string name{};
  std::vector<int> frames{};  ///< From the clip's first.
};

/// What a project may say about a clip, wherever its frames come from.
struct ClipSettings {
  std::vector<Microseconds> durations{};  ///< None, one for all frames, or one each.
  std::optional<Direction> direction{};
  std::optional<int> repeat{};
  std::vector<EventRule> events{};
  Origin origin{};
};

/// One row of a grid sheet, which becomes a clip.
struct LayoutRow {
  std::string clip{};  ///< With the facing, as in "walk_left".
  std::string animation{};
  std::optional<Facing> facing{};
  int row = 0;
  int first_column = 0;
  int frame_count = 0;
  std::vector<int> cells{};  ///< In place of a stretch of the row: any cells, counted from the start of `row`.
  ClipSettings settings{};
};

struct Layout {
  Name name{};
  std::vector<LayoutRow> rows{};
};

/// Changes the clips that match `name` or, with a frame count or cells, makes one.
struct ClipRule {
  Name name{};
  int from = 0;
  int frame_count = 0;
  std::vector<int> cells{};
  ClipSettings settings{};
};

/// What a project adds to the sprites of one source.
struct Markup {
  std::optional<Layout> layout{};
  std::vector<ClipRule> clips{};
  std::map<std::string, Name> clip_names{};  ///< For a sprite that is one clip, by the sprite's name.
  std::optional<std::array<double, 2>> pivot_pixels{};
  /// The animation that the whole file is. Its layout then has a row for each facing, and nothing else.
  std::string animation{};
  std::string fingerprint{};  ///< The same for as long as the project file says the same of it.
};

// Characters

/// Moves slots within the drawing order. An empty condition always holds.
struct OrderRule {
  Patterns animations{};
  std::vector<Facing> facings{};
  std::vector<int> frames{};
  std::vector<Name> moved{};
  Name target{};
  bool above = false;
};

struct FacedName {
  std::optional<Facing> facing{};
  Name clip{};
};

struct AnimationRule {
  Name name{};
  std::vector<FacedName> clips{};
};

struct Body {
  Name name{};
  Patterns sprites{};
  std::optional<Name> like{};  ///< The body whose slots, rules and wardrobe this one shares.
  std::vector<Name> slots{};   ///< Bottom to top; empty for the layers of its sprite.
  std::optional<Patterns> wardrobe{};
  std::vector<Name> wears{};
  std::optional<Name> anchor{};
  std::optional<Name> start{};    ///< The animation that a new character plays.
  std::optional<Facing> faces{};  ///< Of clips that name no facing.
  std::vector<AnimationRule> animations{};
  std::vector<OrderRule> order{};
  Point pivot_shift{};  ///< For its own sprites, those of the bodies like it, and all that they can wear.
};

/// What to show where a part's frames are not the body's.
enum class Mismatch { error, hide, hold, stretch };

/// What to do about a colour that an item has in some animations or pieces, and lacks in others.
enum class MissingColor { error, hide, plain, drop };

/// Draws an item, or one of its pieces, next to a slot. `rule.moved` is empty.
struct ItemOrderRule {
  OrderRule rule{};
  std::optional<Name> piece{};
};

/// While the rule's item is worn, the items that match are drawn as another, whose name may hold `{item}`.
struct Replacement {
  Name items{};
  Name by{};
};

/// What players and licences need to know of an item. An empty value says nothing.
struct ItemLabel {
  std::string title{};
  std::vector<std::string> tags{};
  std::vector<std::string> authors{};
  std::vector<std::string> licenses{};
  std::vector<std::string> sources{};

  /// Takes over a title, and adds the lines that are new.
  void add(const ItemLabel& more);
};

/// Applies to the parts and sprites that match `pattern`; a later rule comes before an earlier one.
struct PartRule {
  Name pattern{};
  std::optional<Name> slot{};
  std::optional<Mismatch> missing_clip{};
  std::optional<Mismatch> other_frame_count{};
  std::optional<MissingColor> missing_color{};
  std::optional<Name> color{};  ///< Shown while none is chosen.
  std::optional<bool> listed{};
  std::optional<double> chance{};
  // These add to those of earlier rules.
  std::vector<Name> hides{};
  std::vector<Replacement> replaces{};
  Patterns needs{};  ///< Any one of the items that match.
  Patterns excludes{};
  std::vector<ItemOrderRule> order{};
  ItemLabel label{};
};

/// The rules under "parts". Those that name one part are found without trying the others.
class PartRules {
 public:
  PartRules() = default;
  explicit PartRules(std::vector<PartRule> rules);

  [[nodiscard]] const std::vector<PartRule>& all() const { return rules_; }
  /// In the project's order.
  [[nodiscard]] std::vector<std::reference_wrapper<const PartRule>> matching(const std::string& name) const;

 private:
  std::vector<PartRule> rules_;
  std::multimap<std::string, std::size_t> exact_;
  std::vector<std::size_t> with_wildcards_;
};

struct PartSet {
  Name name{};
  Patterns parts{};
};

struct NamedText {
  Name name{};
  std::string text{};
};

// Colours

struct RampColor {
  std::string name{};          ///< May be empty.
  std::optional<int> index{};  ///< As stored; absent where only the name identifies the entry.
  Color color{};
  Origin origin{};
};

struct RampColors {
  Name name{};
  std::vector<RampColor> entries{};
  std::string file{};  ///< The palette file that holds them; empty when they stand in the project.
};

/// An entry's position in a list for people, and its name for games. Neither changes how variants pair.
struct EntryLabel {
  int index = 0;       ///< In stored order.
  std::string name{};  ///< Empty to keep the one that it has.
  Origin origin{};
};

struct Ramp {
  Name name{};
  RampColors base{};  ///< As drawn in the sources. Empty in an add-on that gives variants to a ramp of its base.
  std::vector<RampColors> variants{};
  std::vector<Name> slots{};
  bool indexes_art = false;  ///< Index maps use it, so its entries may be equal and still be told apart.
  std::vector<EntryLabel> labels{};
};

/// Items whose colours have the same names. They share a ramp, which is derived from their art.
struct ColorGroup {
  Name name{};
  Patterns items{};
  bool tied = true;  ///< Choosing a colour for one chooses it for all.
};

struct FreePalette {
  Name name{};
  std::vector<Swap> swaps{};
  Color overlay{};
};

struct Project {
  std::vector<Markup> markups{};  ///< One for each entry of "sources".
  std::vector<Body> bodies{};
  PartRules part_rules{};
  std::vector<PartSet> sets{};
  std::vector<Ramp> ramps{};
  std::vector<FreePalette> palettes{};
  std::vector<ColorGroup> color_groups{};
  std::vector<NamedText> outfits{};
  std::map<std::string, SpriteEdit> edits{};   ///< By the sprite's name in the pack.
  std::map<std::string, ItemLabel> credits{};  ///< From the tables beside the art, by the name of an item or a sprite.
};

}  // namespace spritepipe::model
