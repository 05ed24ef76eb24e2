#include "core/validate.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/tables.hpp"
#include "core/timing.hpp"
#include "spritepipe/character.hpp"
#include "spritepipe/quad.hpp"

namespace spritepipe::detail {
namespace {

// The cause, or null for a sound record.
using Fault = const char*;

constexpr Fault bad_reference = "it refers to something that the pack does not have";
constexpr Fault bad_value = "a value is out of range";
constexpr Fault bad_order = "it is out of order, or overlaps the record before it";

bool in_range(std::int32_t value) { return value >= -record::max_coordinate && value <= record::max_coordinate; }
bool in_range(Point point) { return in_range(point.x) && in_range(point.y); }
bool in_range(Rect rect) { return in_range(Point{rect.x, rect.y}) && in_range(Point{rect.width, rect.height}); }
bool lies_in(std::uint32_t index, record::Range range) {
  return index >= range.first && index - range.first < range.count;
}

class Validator {
 public:
  explicit Validator(const Pack& pack) : pack_(pack) {}

  // A record's check may trust the tables that are listed before its own.
  Error run() {
    using namespace record;
    const Table<Text> text = table<Text>(pack_);
    if (text.size() == 0 || text[text.size() - 1].byte != 0)
      return section_error(Status::damaged_pack, Text::tag, "it does not end in NUL");
    if (table<Atlas>(pack_).size() != 1)
      return section_error(Status::damaged_pack, Atlas::tag, "it must have one record");
    if (table<Part>(pack_).size() > max_parts) return section_error(Status::damaged_pack, Part::tag, "it is too long");
    if (table<Palette>(pack_).size() > max_palettes)
      return section_error(Status::damaged_pack, Palette::tag, "it is too long");
    check_tables<record::UserData, Atlas, Piece, Cel, Drawing, Sprite, Layer, Note, Slice, SliceKey, StepEvent, Timing,
                 Clip, Palette, Ramp, record::RampEntry, SlotRef, PartRef, FrameOrder, View, Body, Part, Set, SliceName,
                 EventName, SlotName, AnimationName, Item, PartColor, ItemRule, LayerDepth, record::Outfit,
                 NameIndex>();
    return error_;
  }

 private:
  template <class... Records>
  void check_tables() {
    static_cast<void>((check_table<Records>() && ...));
  }

  template <class Record>
  bool check_table() {
    const Table<Record> records = table<Record>(pack_);
    for (index_ = 0; index_ < records.size(); ++index_) {
      const Record& item = records[index_];
      Fault fault = nullptr;
      if constexpr (requires { check(item); }) fault = check(item);
      if constexpr (requires { item.name; }) fault = has<record::Text>(item.name) ? fault : bad_reference;
      if constexpr (requires { item.user_data; })
        fault = may_have<record::UserData>(item.user_data) ? fault : bad_reference;
      if (fault == nullptr) continue;
      error_ = section_error(Status::damaged_pack, Record::tag, fault, index_);
      return false;
    }
    return true;
  }

  template <class Record, class... Where>
  [[nodiscard]] bool has(Where... where) const {
    return table<Record>(pack_).has(where...);
  }
  template <class Record>
  [[nodiscard]] bool may_have(std::uint32_t index) const {
    return index == record::none || has<Record>(index);
  }
  // Runs that cannot overlap keep the work linear.
  template <class Record>
  [[nodiscard]] bool follows_previous(const Record& item, record::Range Record::*run) const {
    return index_ == 0 || (item.*run).first >= (at<Record>(pack_, index_ - 1).*run).end();
  }
  static Fault require(bool holds, Fault otherwise = bad_reference) { return holds ? nullptr : otherwise; }

  [[nodiscard]] Fault check(const record::UserData& data) const {
    return require(has<record::Text>(data.text) && has<record::Text>(data.properties));
  }

  [[nodiscard]] Fault check(const record::Atlas& atlas) const {
    if (std::max({atlas.width, atlas.height, atlas.page_count}) > 0xFFFF || atlas.width % 4 != 0) return bad_value;
    return require(std::uint64_t{atlas.width} * atlas.height * atlas.page_count == table<record::Texel>(pack_).size(),
                   "the pages do not fill the texel section");
  }

  [[nodiscard]] Fault check(const record::Piece& piece) const {
    const auto& atlas = at<record::Atlas>(pack_, 0);
    const std::uint32_t depth_log2 = piece.flags & Quad::depth_mask;
    if (depth_log2 > 4 || piece.width == 0 || piece.height == 0) return bad_value;
    const std::uint32_t row_bytes = ((std::uint32_t{piece.width} << depth_log2) + 7) / 8;
    return require(piece.page < atlas.page_count && piece.u + row_bytes <= atlas.width &&
                       std::uint32_t{piece.v} + piece.height <= atlas.height,
                   "it lies outside the pages");
  }

  [[nodiscard]] Fault check(const record::Cel& cel) const {
    if (!has<record::Piece>(cel.first_piece, 0U)) return bad_reference;
    return require(index_ == 0 || cel.first_piece >= at<record::Cel>(pack_, index_ - 1).first_piece, bad_order);
  }

  [[nodiscard]] Fault check(const record::Drawing& drawing) const {
    if (!has<record::Cel>(drawing.cels.first, std::uint64_t{drawing.cels.count} + 1)) return bad_reference;
    if (!follows_previous(drawing, &record::Drawing::cels)) return bad_order;
    const std::uint32_t end = at<record::Cel>(pack_, drawing.cels.end()).first_piece;
    for (std::uint32_t index = at<record::Cel>(pack_, drawing.cels.first).first_piece; index < end; ++index) {
      const auto& piece = at<record::Piece>(pack_, index);
      if (std::uint64_t{piece.palette} + piece.last_index >= drawing.palette_size)
        return "a piece reads past the palette";
    }
    return nullptr;
  }

  [[nodiscard]] Fault check(const record::Sprite& sprite) const {
    const auto sound_side = [](std::int32_t side) { return side >= 1 && side <= 0x7FFF; };
    if (!sound_side(sprite.canvas.width) || !sound_side(sprite.canvas.height) || !in_range(sprite.pivot) ||
        sprite.half_pivot > 1 || sprite.frame_count == 0 || sprite.frame_count > record::max_frames ||
        sprite.clips.count == 0) {
      return bad_value;
    }
    if (!has<record::Layer>(sprite.layers) || !has<record::Clip>(sprite.clips) || !has<record::Slice>(sprite.slices) ||
        !has<record::Note>(sprite.notes) || !may_have<record::Palette>(sprite.base_palette)) {
      return bad_reference;
    }
    for (std::uint32_t layer = sprite.layers.first; layer < sprite.layers.end(); ++layer) {
      if (at<record::Layer>(pack_, layer).sprite != index_) return "a layer belongs to another sprite";
    }
    for (std::uint32_t clip = sprite.clips.first; clip < sprite.clips.end(); ++clip) {
      if (at<record::Clip>(pack_, clip).sprite != index_) return "a clip belongs to another sprite";
    }
    return require(
        sprite.layer_order == record::none ||
        has<record::LayerOrder>(sprite.layer_order, std::uint64_t{sprite.layers.count} * sprite.frame_count));
  }

  [[nodiscard]] Fault check(const record::Layer& layer) const {
    const auto* sprite = try_at<record::Sprite>(pack_, layer.sprite);
    const auto* drawing = try_at<record::Drawing>(pack_, layer.drawing);
    if (sprite == nullptr || drawing == nullptr || !lies_in(index_, sprite->layers)) return bad_reference;
    if (drawing->cels.count != sprite->frame_count) return "its drawing has another frame count than its sprite";
    return require(has<record::Lut>(layer.row, drawing->palette_size));
  }

  [[nodiscard]] Fault check(const record::Slice& slice) const {
    return require(has<record::SliceName>(slice.id) && has<record::SliceKey>(slice.keys));
  }

  static Fault check(const record::SliceKey& key) {
    return require(in_range(key.bounds) && in_range(key.center) && in_range(key.pivot), bad_value);
  }

  [[nodiscard]] Fault check(const record::StepEvent& event) const { return require(has<record::EventName>(event.id)); }

  [[nodiscard]] Fault check(const record::Timing& timing) const {
    if (timing.from > timing.to || timing.direction > 3 || !has_whole_passes(timing)) return bad_value;
    if (!has<record::Step>(timing.steps)) return bad_reference;
    if (!follows_previous(timing, &record::Timing::steps)) return bad_order;
    record::Step previous;
    for (std::uint32_t index = timing.steps.first; index < timing.steps.end(); ++index) {
      const auto& step = at<record::Step>(pack_, index);
      if (step.end <= previous.end || step.end > record::max_cycle_microseconds ||
          step.events_end < previous.events_end || step.frame < timing.from || step.frame > timing.to) {
        return "a step is out of order or outside the clip";
      }
      previous = step;
    }
    return require(has<record::StepEvent>(timing.first_event, previous.events_end));
  }

  [[nodiscard]] Fault check(const record::Clip& clip) const {
    const auto* sprite = try_at<record::Sprite>(pack_, clip.sprite);
    const auto* timing = try_at<record::Timing>(pack_, clip.timing);
    if (sprite == nullptr || timing == nullptr || timing->to >= sprite->frame_count) return bad_reference;
    const bool all_frames = timing->from == 0 && timing->to + 1U == sprite->frame_count && timing->direction == 0;
    return require(index_ + 1 != sprite->clips.end() || all_frames, "a timeline does not cover its sprite");
  }

  [[nodiscard]] Fault check(const record::Palette& palette) const {
    if (!may_have<record::Ramp>(palette.ramp) || !has<record::Swap>(palette.swaps)) return bad_reference;
    return nullptr;
  }

  [[nodiscard]] Fault check(const record::Ramp& ramp) const {
    return require(has<record::RampEntry>(ramp.entries) && has<record::SlotRef>(ramp.slots));
  }
  [[nodiscard]] Fault check(const record::SlotRef& ref) const { return require(has<record::SlotName>(ref.slot.index)); }
  [[nodiscard]] Fault check(const record::PartRef& ref) const { return require(has<record::Part>(ref.part)); }
  [[nodiscard]] Fault check(const record::FrameOrder& order) const {
    return require(has<record::SlotOrder>(std::uint32_t{order.order}));
  }
  [[nodiscard]] Fault check(const record::Set& set) const { return require(has<record::PartRef>(set.parts)); }

  [[nodiscard]] Fault check(const record::View& view) const {
    return require(has<record::AnimationName>(view.animation) && has<record::Clip>(view.clip) &&
                   has<record::FrameOrder>(view.first_order, frames_of(view)));
  }

  [[nodiscard]] Fault check(const record::Body& body) const {
    if (body.slots.count > max_slots || body.views.count % record::facings != 0) return bad_value;
    if (!has<record::SlotRef>(body.slots) || !has<record::View>(body.views) ||
        !has<record::PartRef>(body.default_parts) || !may_have<record::AnimationName>(body.default_animation) ||
        !may_have<record::SliceName>(body.anchor)) {
      return bad_reference;
    }
    for (std::uint32_t index = body.views.first; index < body.views.end(); ++index) {
      const auto& view = at<record::View>(pack_, index);
      if (std::uint64_t{view.first_pose} + frames_of(view) > body.pose_count)
        return "a view has poses that the body lacks";
    }
    return nullptr;
  }

  [[nodiscard]] Fault check(const record::Part& part) const {
    const auto* body = try_at<record::Body>(pack_, part.body);
    if (body == nullptr || part.place >= body->slots.count || !has<record::PartLayer>(part.layers))
      return bad_reference;
    if (!follows_previous(part, &record::Part::layers)) return bad_order;
    for (std::uint32_t index = part.layers.first; index < part.layers.end(); ++index) {
      const auto& part_layer = at<record::PartLayer>(pack_, index);
      if (!has<record::Layer>(part_layer.layer) || part_layer.place >= body->slots.count ||
          !has<record::PoseFrame>(part_layer.first_frame, body->pose_count)) {
        return "a layer of the part does not fit the body";
      }
    }
    return nullptr;
  }

  [[nodiscard]] bool has_texts(std::initializer_list<std::uint32_t> offsets) const {
    return std::all_of(offsets.begin(), offsets.end(), [&](std::uint32_t offset) { return has<record::Text>(offset); });
  }

  [[nodiscard]] Fault check(const record::Item& item) const {
    if (item.parts.count == 0 || item.chance > record::Item::certain) return bad_value;
    if (!follows_previous(item, &record::Item::parts)) return bad_order;
    return require(has<record::Part>(item.parts) && has<record::PartColor>(item.first_color, item.parts.count) &&
                   has<record::ItemRule>(item.rules) && may_have<record::Ramp>(item.ramp) &&
                   has_texts({item.ramp_color, item.title, item.tags, item.authors, item.licenses, item.sources}));
  }

  [[nodiscard]] Fault check(const record::PartColor& color) const { return require(has_texts({color.bodies})); }

  [[nodiscard]] Fault check(const record::ItemRule& rule) const {
    return rule.verb > record::ItemRule::excludes ? bad_value : require(has_texts({rule.target, rule.replacement}));
  }

  [[nodiscard]] Fault check(const record::LayerDepth& depth) const {
    return depth.place >= max_slots ? bad_value : require(has<record::PartLayer>(depth.part_layer));
  }

  [[nodiscard]] Fault check(const record::Outfit& outfit) const { return require(has_texts({outfit.text})); }

  [[nodiscard]] Fault check(const record::NameIndex& entry) const {
    const bool is_kind = entry.kind <= static_cast<std::uint32_t>(Kind::animation);
    return require(is_kind && entry.index < pack_.count(static_cast<Kind>(entry.kind)));
  }

  [[nodiscard]] std::uint32_t frames_of(const record::View& view) const {
    return frame_count(at<record::Timing>(pack_, at<record::Clip>(pack_, view.clip).timing));
  }

  const Pack& pack_;
  std::uint32_t index_ = 0;
  Error error_;
};

}  // namespace

Error validate(const Pack& pack) { return Validator(pack).run(); }

Error section_error(Status status, record::Tag tag, const char* cause, std::uint32_t record) {
  for (char& letter : tag) letter = letter >= ' ' && letter <= '~' ? letter : '?';
  const std::string_view name(tag.data(), tag.size());
  if (record == record::none) return make_error(status, "section ", name, ": ", cause);
  return make_error(status, "section ", name, ", record ", record, ": ", cause);
}

}  // namespace spritepipe::detail
