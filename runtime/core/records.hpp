#pragma once

// The pack's bytes. schemas/pack.md describes the same layout for other readers.

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include <tuple>
#include <type_traits>

#include "spritepipe/ids.hpp"
#include "spritepipe/types.hpp"

namespace spritepipe::record {

static_assert(std::endian::native == std::endian::little, "packs are read in place");

using Tag = std::array<char, 4>;

consteval Tag tag_of(std::string_view text) { return {text[0], text[1], text[2], text[3]}; }

inline constexpr Tag magic = tag_of("SPAK");
inline constexpr std::uint32_t format = 1;
inline constexpr std::uint32_t none = 0xFFFFFFFF;
// Frame numbers and repeat counts are stored in 16 bits.
inline constexpr std::uint32_t max_frames = 0xFFFF;
inline constexpr std::uint32_t max_repeat = 0xFFFF;
// An outfit stores a part's index plus one in 16 bits, where the largest value means "hidden".
inline constexpr std::uint32_t max_parts = 0xFFFD;
// The ids above are left to palettes that are made at run time.
inline constexpr std::uint32_t max_palettes = 1U << 19;
// A float holds every whole number up to this.
inline constexpr std::int32_t max_coordinate = 1 << 24;
// Times any repeat count, it fits 64 bits.
inline constexpr std::int64_t max_cycle_microseconds = std::int64_t{1} << 44;
inline constexpr std::uint32_t facings = 8;

struct Header {
  Tag magic{};
  std::uint32_t format = 0;
  std::uint64_t checksum = 0;  // Of all that follows it.
  std::uint64_t size = 0;
  std::uint32_t section_count = 0;
  std::uint32_t reserved = 0;
};

struct Section {
  static constexpr std::uint16_t required = 1;
  Tag tag{};
  std::uint16_t version = 0;
  std::uint16_t flags = 0;
  std::uint32_t stride = 0;
  std::uint32_t count = 0;
  std::uint64_t offset = 0;
};

// A run of records in another table.
struct Range {
  std::uint32_t first = 0;
  std::uint32_t count = 0;

  [[nodiscard]] constexpr std::uint32_t end() const { return first + count; }
};

// NUL-terminated UTF-8. Names and texts are offsets into it, and offset 0 is the empty text.
struct Text {
  static constexpr Tag tag = tag_of("TEXT");
  char byte = 0;
};

struct UserData {
  static constexpr Tag tag = tag_of("DATA");
  std::uint32_t text = 0;
  std::uint32_t properties = 0;
  Color color{};
};

// Sprites

struct Sprite {
  static constexpr Tag tag = tag_of("SPRT");
  std::uint32_t name = 0;
  Size canvas{};
  Point pivot{};
  std::uint32_t half_pivot = 0;  // 1 when the mirror axis runs through the middle of the pivot's pixel.
  std::uint32_t frame_count = 0;
  Range layers{};
  Range clips{};  // The tags, and last the timeline.
  Range slices{};
  Range notes{};
  std::uint32_t layer_order = none;   // LayerOrder: layers.count entries a frame.
  std::uint32_t base_palette = none;  // The Palette that gives an index map its colours.
  std::uint32_t user_data = none;
};

struct Layer {
  static constexpr Tag tag = tag_of("LAYR");
  std::uint32_t name = 0;
  std::uint32_t sprite = 0;
  std::uint32_t drawing = 0;
  std::uint32_t row = 0;  // Lut: the drawing's palette_size colours.
  std::uint32_t user_data = none;
};

struct LayerOrder {
  static constexpr Tag tag = tag_of("LORD");
  std::uint16_t layer = 0;  // Within the sprite.
};

// The shapes of a layer on all frames, shared by its recolours. Drawings lie one after another in Cel.
struct Drawing {
  static constexpr Tag tag = tag_of("DRAW");
  Range cels{};
  std::uint32_t palette_size = 0;
};

// A cel's pieces run up to the next cel's first. One extra record closes the table.
struct Cel {
  static constexpr Tag tag = tag_of("CELS");
  std::uint32_t first_piece = 0;
};

// The fields mean what they mean in Quad.
struct Piece {
  static constexpr Tag tag = tag_of("PIEC");
  std::int16_t x = 0;  // On the canvas.
  std::int16_t y = 0;
  std::uint16_t u = 0;
  std::uint16_t v = 0;
  std::uint16_t page = 0;
  std::uint8_t width = 0;
  std::uint8_t height = 0;
  std::uint32_t palette = 0;  // From the layer's row.
  std::uint16_t last_index = 0;
  std::uint8_t flags = 0;
  std::uint8_t reserved = 0;
};

// Cel user data, sorted by layer and then frame.
struct Note {
  static constexpr Tag tag = tag_of("NOTE");
  std::uint32_t layer = 0;  // Within the sprite.
  std::uint32_t frame = 0;
  std::uint32_t user_data = none;
};

struct Slice {
  static constexpr Tag tag = tag_of("SLIC");
  std::uint32_t id = 0;  // SliceName
  Range keys{};
  std::uint32_t user_data = none;
};

// As Aseprite states it: bounds on the canvas, the others from the corner of the bounds. Sorted by frame.
struct SliceKey {
  static constexpr Tag tag = tag_of("SKEY");
  std::uint32_t frame = 0;
  Rect bounds{};
  Rect center{};
  Point pivot{};
  std::uint32_t has_pivot = 0;
};

// Clips

struct Clip {
  static constexpr Tag tag = tag_of("CLIP");
  std::uint32_t name = 0;
  std::uint32_t sprite = 0;
  std::uint32_t timing = 0;
  std::uint32_t user_data = none;
};

// Shared by equal clips. Timings lie one after another in Step.
struct Timing {
  static constexpr Tag tag = tag_of("TIME");
  Range steps{};                  // One cycle, unrolled.
  std::uint32_t first_event = 0;  // StepEvent
  std::uint16_t from = 0;
  std::uint16_t to = 0;
  std::uint16_t repeat = 0;
  std::uint16_t direction = 0;
};

struct Step {
  static constexpr Tag tag = tag_of("STEP");
  std::int64_t end = 0;  // Microseconds from the start of the cycle.
  std::uint32_t frame = 0;
  std::uint32_t events_end = 0;  // Events of the cycle up to and including this step.
};

struct StepEvent {
  static constexpr Tag tag = tag_of("SEVT");
  std::uint32_t id = 0;  // EventName
};

// Palettes

struct Palette {
  static constexpr Tag tag = tag_of("PALS");
  std::uint32_t name = 0;  // A ramp's variant is "ramp/variant".
  std::uint32_t ramp = none;
  Range swaps{};
  Color overlay{};
};

struct Swap {
  static constexpr Tag tag = tag_of("SWAP");
  Color from{};
  Color to{};
  std::uint32_t exact = 0;
};

struct Ramp {
  static constexpr Tag tag = tag_of("RAMP");
  std::uint32_t name = 0;
  Range entries{};
  Range slots{};  // SlotRef: a dye reaches only parts of these slots; empty means all.
};

struct RampEntry {
  static constexpr Tag tag = tag_of("RENT");
  std::uint32_t name = 0;
  Color color{};
};

// Characters

// A pose is one frame of one of the body's clips. In an add-on pack a body has a name, a signature, slots and a pose
// count, and no views.
struct Body {
  static constexpr Tag tag = tag_of("BODY");
  std::uint32_t name = 0;
  std::uint32_t pose_count = 0;
  std::uint64_t signature = 0;  // Of the slots, clip names and frame counts.
  Range slots{};                // SlotRef
  Range views{};                // Eight for each animation, in Facing's order, sorted by animation.
  Range default_parts{};        // PartRef
  std::uint32_t default_animation = none;
  std::uint32_t anchor = none;  // SliceName
};

// One animation of one body in one facing. On sprite frame f it shows pose first_pose + f - from.
struct View {
  static constexpr Tag tag = tag_of("VIEW");
  std::uint32_t animation = 0;  // AnimationName
  std::uint32_t clip = 0;
  std::uint32_t mirrored = 0;
  std::uint32_t first_pose = 0;
  std::uint32_t first_order = 0;  // FrameOrder: one for each frame of the clip.
};

struct FrameOrder {
  static constexpr Tag tag = tag_of("FORD");
  std::uint16_t order = 0;  // SlotOrder
};

struct SlotOrder {
  static constexpr Tag tag = tag_of("SORD");
  std::array<std::uint8_t, 32> places{};  // Bottom to top; the body's slots.count first ones count.
};

struct Part {
  static constexpr Tag tag = tag_of("PART");
  std::uint32_t name = 0;
  std::uint32_t body = 0;
  std::uint32_t place = 0;  // Within the body's slots.
  Range layers{};           // Bottom to top. Parts lie one after another in PartLayer.
};

// One layer of a part. It is drawn at `place` in the slot order, and follows that slot's channel.
struct PartLayer {
  static constexpr Tag tag = tag_of("STRD");
  std::uint32_t layer = 0;
  std::uint32_t place = 0;
  std::uint32_t first_frame = 0;  // PoseFrame: one for each of the body's poses.
};

struct PoseFrame {
  static constexpr Tag tag = tag_of("POSE");
  static constexpr std::uint16_t hidden = 0xFFFF;
  std::uint16_t frame = hidden;
};

struct Set {
  static constexpr Tag tag = tag_of("SETS");
  std::uint32_t name = 0;
  Range parts{};  // PartRef
};

struct SlotRef {
  static constexpr Tag tag = tag_of("SREF");
  SlotId slot{};
};

struct PartRef {
  static constexpr Tag tag = tag_of("PREF");
  std::uint32_t part = 0;
};

// Items

// What a player picks: a run of parts with one name. For each cut there is first a part for which no colour was
// chosen, and then a part for each colour. Sorted by parts. A part that is in no item is an item by itself.
struct Item {
  static constexpr Tag tag = tag_of("ITEM");
  static constexpr std::uint16_t unlisted = 1;
  static constexpr std::uint16_t tied = 2;  // Choosing its colour dyes the whole ramp.
  static constexpr std::uint16_t certain = 10'000;
  Range parts{};
  std::uint32_t first_color = none;  // PartColor: one for each part.
  Range rules{};                     // ItemRule
  std::uint32_t ramp = none;         // The ramp of its colour group. No other item is reached by that ramp.
  std::uint32_t ramp_color = 0;      // The name of the colour in which it has the ramp's entries.
  std::uint16_t flags = 0;
  std::uint16_t chance = certain;  // That a random outfit which has drawn it keeps it.
  std::uint32_t title = 0;
  std::uint32_t tags = 0;  // A line each, as are the next three.
  std::uint32_t authors = 0;
  std::uint32_t licenses = 0;
  std::uint32_t sources = 0;
};

struct PartColor {
  static constexpr Tag tag = tag_of("PCOL");
  std::uint32_t name = 0;
  std::uint32_t bodies = 0;  // The names of those that it is cut for, a line each; empty for all that it fits.
  Color swatch{};
};

// Rules name their targets, so that an add-on's rules can speak of its base.
struct ItemRule {
  static constexpr Tag tag = tag_of("RULE");
  enum Verb : std::uint16_t { hides, replaces, needs, excludes };
  std::uint16_t verb = hides;
  std::uint16_t need = 0;         // Rules of one need stand together, and any one of them meets it.
  std::uint32_t target = 0;       // The name of a slot for `hides`, and otherwise of an item.
  std::uint32_t replacement = 0;  // The name of the item that is drawn in the target's stead.
};

// A part layer that is drawn next to some slot and not at its own place, whose channel it still follows. Sorted.
struct LayerDepth {
  static constexpr Tag tag = tag_of("DPTH");
  std::uint32_t part_layer = 0;
  std::uint16_t place = 0;
  std::int16_t side = 0;  // Negative for below that slot's layers, positive for above.
};

// An outfit that the project names, in the text of outfit_text.hpp.
struct Outfit {
  static constexpr Tag tag = tag_of("OUTF");
  std::uint32_t name = 0;
  std::uint32_t text = 0;
};

// Names that sprites and bodies share

struct SliceName {
  static constexpr Tag tag = tag_of("NSLC");
  std::uint32_t name = 0;
};

struct EventName {
  static constexpr Tag tag = tag_of("NEVT");
  std::uint32_t name = 0;
};

struct SlotName {
  static constexpr Tag tag = tag_of("NSLT");
  std::uint32_t name = 0;
};

struct AnimationName {
  static constexpr Tag tag = tag_of("NANI");
  std::uint32_t name = 0;
};

// The first thing of each name, sorted by kind and then by the bytes of the name. Layers and clips are not in it.
// It is optional: a small pack has none, and is searched from the start.
struct NameIndex {
  static constexpr Tag tag = tag_of("NIDX");
  std::uint32_t kind = 0;
  std::uint32_t index = 0;
};

// Textures

struct Lut {
  static constexpr Tag tag = tag_of("LUTS");
  Color color{};
};

// One record.
struct Atlas {
  static constexpr Tag tag = tag_of("ATLS");
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  std::uint32_t page_count = 0;
};

// Last in the file, so that the tables can be kept without it.
struct Texel {
  static constexpr Tag tag = tag_of("TEXL");
  std::uint8_t byte = 0;
};

using All = std::tuple<Text, UserData, Sprite, Layer, LayerOrder, Drawing, Cel, Piece, Note, Slice, SliceKey, Clip,
                       Timing, Step, StepEvent, Palette, Swap, Ramp, RampEntry, Body, View, FrameOrder, SlotOrder, Part,
                       PartLayer, PoseFrame, Set, SlotRef, PartRef, SliceName, EventName, SlotName, AnimationName, Lut,
                       Atlas, Item, PartColor, ItemRule, LayerDepth, Outfit, NameIndex, Texel>;

// Tables that are handed out as arrays, so their stride can never grow.
template <class Record>
inline constexpr bool dense = std::is_same_v<Record, Text> || std::is_same_v<Record, SlotRef> ||
                              std::is_same_v<Record, Lut> || std::is_same_v<Record, Texel>;

// `value` is the index of a record's type in All, and so of its table in a Pack.
template <class Record, class Tuple = All>
struct TableIndex;

template <class Record, class... Records>
struct TableIndex<Record, std::tuple<Records...>> {
  static_assert(std::has_unique_object_representations_v<Record>, "a record has no padding");
  static constexpr std::size_t value = [] {
    constexpr std::array matches{std::is_same_v<Record, Records>...};
    std::size_t index = 0;
    while (!matches.at(index)) ++index;
    return index;
  }();
};

// Calls `visit` with a default record of each type, in file order.
template <class Visitor>
void for_each_type(Visitor&& visit) {
  std::apply([&](auto... records) { (visit(records), ...); }, All{});
}

// Other sections belong to other libraries, or to later releases.
inline bool is_core(Tag tag) {
  return std::apply([&](auto... records) { return ((tag == decltype(records)::tag) || ...); }, All{});
}

}  // namespace spritepipe::record
