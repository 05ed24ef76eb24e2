// Joins an add-on to its base, much as a linker joins object files. Each of the add-on's tables is appended to the
// base's, and each index in its records is relocated by the length of the base's table that it points into. Names that
// both may have (slices, events, slots and ramps) are matched by their text. The result is opened as any other pack, so
// it is validated too.

#include <algorithm>

#include "core/error.hpp"
#include "core/pack_data.hpp"
#include "core/tables.hpp"

namespace spritepipe {
namespace {

bool same_ramp(const Pack& first, RampId first_id, const Pack& second, RampId second_id) {
  const std::uint32_t count = first.ramp(first_id).entry_count;
  for (std::uint32_t entry = 0; entry < count; ++entry) {
    if (first.ramp_entry(first_id, entry).color != second.ramp_entry(second_id, entry).color) return false;
  }
  return count == second.ramp(second_id).entry_count;
}

Error check_add_on_body(const Pack& base, const Pack& add_on, BodyId id) {
  const std::string_view name = add_on.name(id);
  const auto& wanted = detail::at<record::Body>(add_on, id.index);
  if (wanted.views.count > 0) {
    return detail::make_error(Status::invalid_argument, "this is no add-on: it has a body of its own, \"", name, "\"");
  }
  const auto* found = detail::try_at<record::Body>(base, base.find(Kind::body, name));
  if (found == nullptr) {
    return detail::make_error(Status::wrong_body, "the add-on is for the body \"", name, "\", which the pack lacks");
  }
  if (found->signature == wanted.signature && found->pose_count == wanted.pose_count) return {};
  return detail::make_error(Status::wrong_body, "the add-on is for another body named \"", name,
                            "\": their slots, clips or frame counts differ");
}

Error check_add_on(const Pack& base, const Pack& add_on) {
  for (const Pack* pack : {&base, &add_on}) {
    if (pack->pages().count > 0 && pack->pages().texels.empty()) return {Status::no_pixels, {}};
    if (detail::table<record::Atlas>(*pack).size() == 0) return {Status::not_a_pack, {}};
  }
  for (BodyId body{0}; body.index < add_on.count(Kind::body); ++body.index) {
    if (const Error error = check_add_on_body(base, add_on, body); error.status != Status::ok) return error;
  }
  for (const Kind kind : {Kind::part, Kind::set, Kind::palette, Kind::sprite, Kind::ramp}) {
    for (std::uint32_t index = 0; index < add_on.count(kind); ++index) {
      const std::string_view name = add_on.name(kind, index);
      const std::uint32_t known = name.empty() ? record::none : base.find(kind, name);
      if (known == record::none || (kind == Kind::ramp && same_ramp(base, {known}, add_on, {index}))) continue;
      return detail::make_error(Status::invalid_argument, "the pack and the add-on both have \"", name, "\"");
    }
  }
  return {};
}

// Appends an add-on's tables to its base's, so that every id of the base keeps its meaning.
class AddOnJoiner {
 public:
  AddOnJoiner(const Pack& base, const Pack& add_on) : base_(base), add_on_(add_on), joined_(base) {}

  std::vector<std::byte> join() {
    using namespace record;
    slices_ = share_names<SliceName>(Kind::slice);
    events_ = share_names<EventName>(Kind::event);
    slots_ = share_names<SlotName>(Kind::slot);
    ramps_ = share_names<Ramp>(Kind::ramp);
    join_pages();
    append_all<Text, record::UserData, Sprite, Layer, LayerOrder, Drawing, Cel, Piece, Note, Slice, SliceKey, Clip,
               Timing, Step, StepEvent, Palette, record::Swap, record::RampEntry, Part, PartLayer, PoseFrame, Set,
               SlotRef, PartRef, Lut, Item, PartColor, ItemRule, LayerDepth, record::Outfit>();
    return joined_.write();
  }

 private:
  template <class Record>
  void shift(std::uint32_t& index) const {
    if (index != record::none) index += detail::table<Record>(base_).size();
  }

  template <class Record>
  Record relocated(Record item) const {
    if constexpr (requires { item.name; }) shift<record::Text>(item.name);
    if constexpr (requires { item.user_data; }) shift<record::UserData>(item.user_data);
    if constexpr (requires { relocate(item); }) relocate(item);
    return item;
  }

  template <class... Records>
  void append_all() {
    (append(detail::table<Records>(add_on_)), ...);
  }

  template <class Record>
  void append(detail::Table<Record> records) {
    for (std::uint32_t index = 0; index < records.size(); ++index) joined_.add(relocated(records[index]));
  }

  // The joined id of each of the add-on's names.
  template <class Record>
  std::vector<std::uint32_t> share_names(Kind kind) {
    std::vector<std::uint32_t> ids;
    for (std::uint32_t index = 0; index < add_on_.count(kind); ++index) {
      const std::uint32_t known = base_.find(kind, add_on_.name(kind, index));
      ids.push_back(known != record::none ? known : joined_.add(relocated(detail::at<Record>(add_on_, index))));
    }
    return ids;
  }

  // Layers of a texture array have one size, so a small add-on goes below the base's page and not on one of its own.
  void join_pages() {
    constexpr std::uint32_t safe_side = 2048;  // The texture size that every OpenGL ES 3.0 driver takes.
    const Pages old = base_.pages();
    const Pages more = add_on_.pages();
    const bool stacked = old.count == 1 && more.count == 1 && old.height + more.height <= safe_side;
    first_row_ = stacked ? old.height : 0;
    first_page_ = stacked ? 0 : old.count;
    const record::Atlas atlas{std::max(old.width, more.width), std::max(old.height, first_row_ + more.height),
                              first_page_ + more.count};
    std::vector<record::Texel>& texels = joined_.all<record::Texel>();
    texels.assign(std::size_t{atlas.width} * atlas.height * atlas.page_count, {});
    const auto copy = [&](const Pages& from, std::size_t first_page, std::size_t first_row) {
      for (std::size_t row = 0; row < std::size_t{from.count} * from.height; ++row) {
        const std::size_t to_row = (first_page + row / from.height) * atlas.height + first_row + row % from.height;
        const auto bytes = from.texels.subspan(row * from.width, from.width);
        std::transform(bytes.begin(), bytes.end(), texels.data() + to_row * atlas.width,
                       [](std::uint8_t byte) { return record::Texel{byte}; });
      }
    };
    copy(old, 0, 0);
    copy(more, first_page_, first_row_);
    joined_.all<record::Atlas>() = {atlas};
  }

  void relocate(record::UserData& data) const {
    shift<record::Text>(data.text);
    shift<record::Text>(data.properties);
  }
  void relocate(record::Sprite& sprite) const {
    shift<record::Layer>(sprite.layers.first);
    shift<record::Clip>(sprite.clips.first);
    shift<record::Slice>(sprite.slices.first);
    shift<record::Note>(sprite.notes.first);
    shift<record::LayerOrder>(sprite.layer_order);
    shift<record::Palette>(sprite.base_palette);
  }
  void relocate(record::Layer& layer) const {
    shift<record::Sprite>(layer.sprite);
    shift<record::Drawing>(layer.drawing);
    shift<record::Lut>(layer.row);
  }
  void relocate(record::Drawing& drawing) const { shift<record::Cel>(drawing.cels.first); }
  void relocate(record::Cel& cel) const { shift<record::Piece>(cel.first_piece); }
  void relocate(record::Piece& piece) const {
    piece.page = static_cast<std::uint16_t>(piece.page + first_page_);
    piece.v = static_cast<std::uint16_t>(piece.v + first_row_);
  }
  void relocate(record::Slice& slice) const {
    slice.id = slices_[slice.id];
    shift<record::SliceKey>(slice.keys.first);
  }
  void relocate(record::Clip& clip) const {
    shift<record::Sprite>(clip.sprite);
    shift<record::Timing>(clip.timing);
  }
  void relocate(record::Timing& timing) const {
    shift<record::Step>(timing.steps.first);
    shift<record::StepEvent>(timing.first_event);
  }
  void relocate(record::StepEvent& event) const { event.id = events_[event.id]; }
  void relocate(record::Palette& palette) const {
    if (palette.ramp != record::none) palette.ramp = ramps_[palette.ramp];
    shift<record::Swap>(palette.swaps.first);
  }
  void relocate(record::Ramp& ramp) const {
    shift<record::RampEntry>(ramp.entries.first);
    shift<record::SlotRef>(ramp.slots.first);
  }
  void relocate(record::Part& part) const {
    part.body = base_.find(Kind::body, add_on_.name(BodyId{part.body}));
    shift<record::PartLayer>(part.layers.first);
  }
  void relocate(record::PartLayer& part_layer) const {
    shift<record::Layer>(part_layer.layer);
    shift<record::PoseFrame>(part_layer.first_frame);
  }
  void relocate(record::Item& item) const {
    shift<record::Part>(item.parts.first);
    shift<record::PartColor>(item.first_color);
    shift<record::ItemRule>(item.rules.first);
    if (item.ramp != record::none) item.ramp = ramps_[item.ramp];
    for (std::uint32_t* text :
         {&item.ramp_color, &item.title, &item.tags, &item.authors, &item.licenses, &item.sources})
      shift<record::Text>(*text);
  }
  void relocate(record::PartColor& color) const { shift<record::Text>(color.bodies); }
  void relocate(record::ItemRule& rule) const {
    shift<record::Text>(rule.target);
    shift<record::Text>(rule.replacement);
  }
  void relocate(record::LayerDepth& depth) const { shift<record::PartLayer>(depth.part_layer); }
  void relocate(record::Outfit& outfit) const { shift<record::Text>(outfit.text); }
  void relocate(record::Set& set) const { shift<record::PartRef>(set.parts.first); }
  void relocate(record::SlotRef& ref) const { ref.slot.index = slots_[ref.slot.index]; }
  void relocate(record::PartRef& ref) const { shift<record::Part>(ref.part); }

  const Pack& base_;
  const Pack& add_on_;
  detail::PackData joined_;
  std::vector<std::uint32_t> slices_;
  std::vector<std::uint32_t> events_;
  std::vector<std::uint32_t> slots_;
  std::vector<std::uint32_t> ramps_;
  std::uint32_t first_page_ = 0;
  std::uint32_t first_row_ = 0;
};

}  // namespace

Result<Pack> Pack::with_add_on(const Pack& add_on) const noexcept {
  if (const Error error = check_add_on(*this, add_on); error.status != Status::ok) return error;
  return adopt(AddOnJoiner(*this, add_on).join(), {.verify_checksum = false});
}

}  // namespace spritepipe
