#include "bindings/common/picture_table.hpp"
#include "bindings/web/module/calls.hpp"
#include "spritepipe/soft.hpp"

namespace spritepipe::web {
namespace {

std::vector<Color> soft_pixels;

double address_of(const void* data) { return static_cast<double>(reinterpret_cast<std::uintptr_t>(data)); }

Status answer_bounds(Rect bounds) {
  const auto [x, y, width, height] = bounds;
  return answer_numbers(
      {static_cast<double>(x), static_cast<double>(y), static_cast<double>(width), static_cast<double>(height)});
}

Status answer_drawn(Status status) {
  if (status == Status::ok) return status;
  if (status == Status::stale_handle) return answer(error_of(status, "a palette that it is dyed with has been freed"));
  return answer(Error{status, {}});
}

}  // namespace

SPRITEPIPE_EXPORT(list_create)(const SharedAssets* assets)->Status {
  return answer_object(new DrawList((*assets)->palettes));
}

SPRITEPIPE_EXPORT(list_free)(DrawList* list)->void { delete list; }
SPRITEPIPE_EXPORT(list_clear)(DrawList* list)->void { list->clear(); }
SPRITEPIPE_EXPORT(list_sort)(DrawList* list)->void { list->sort(); }
SPRITEPIPE_EXPORT(list_last_bounds)(const DrawList* list)->Status { return answer_bounds(list->last_bounds()); }

SPRITEPIPE_EXPORT(list_cull)(DrawList* list, int width, int height, float x, float y, float zoom)->Status {
  return answer_drawn(list->cull({x, y, zoom}, {width, height}));
}

SPRITEPIPE_EXPORT(list_add)
(DrawList* list, const Figure* figure, float x, float y, float depth, std::uint32_t id, std::uint32_t tint, float angle,
 float scale_x, float scale_y, bool snap, bool smooth, BlendMode blend, std::uint32_t flash, std::uint32_t outline,
 std::uint32_t shadow, float dissolve)
    ->Status {
  const Placement placement{.x = x,
                            .y = y,
                            .depth = depth,
                            .tint = color_of(tint),
                            .id = id,
                            .transform = {angle, scale_x, scale_y, snap, smooth},
                            .blend = blend,
                            .effects = {color_of(flash), color_of(outline), dissolve, {color_of(shadow)}}};
  return answer_drawn(figure->add_to(*list, placement));
}

// Returns whether anything is there, and answers with its id and its item.
SPRITEPIPE_EXPORT(list_pick)(const DrawList* list, float x, float y)->bool {
  const std::optional<Picked> picked = list->pick(x, y);
  if (!picked) return false;
  answer_numbers({static_cast<double>(picked->id)});
  answer(Names{list->pack().name(picked->part)});
  return true;
}

// Answers with the address of the pixels, which hold until the next call.
SPRITEPIPE_EXPORT(list_pixels)(const DrawList* list, int width, int height, float x, float y, float zoom)->Status {
  soft_pixels.assign(static_cast<std::size_t>(width) * height, {});
  answer_numbers({address_of(soft_pixels.data())});
  return answer_drawn(soft::draw(*list, {soft_pixels, {width, height}}, {x, y, zoom}));
}

SPRITEPIPE_EXPORT(table_create)(const SharedAssets* assets)->Status {
  return answer_object(new PictureTable(**assets));
}

SPRITEPIPE_EXPORT(table_free)(PictureTable* table)->void { delete table; }
SPRITEPIPE_EXPORT(table_start)(PictureTable* table, std::size_t pictures)->void { table->start(pictures); }

// `tint` is 0xAABBGGRR, as PixiJS has it.
SPRITEPIPE_EXPORT(table_show)
(PictureTable* table, std::size_t picture, const Figure* figure, float a, float b, float c, float d, float x, float y,
 std::uint32_t tint)
    ->void {
  const auto share = [tint](int shift) { return static_cast<float>(tint >> shift & 255) / 255; };
  table->show(picture, *figure, {{a, b, c, d}, x, y, {share(0), share(8), share(16), share(24)}});
}

SPRITEPIPE_EXPORT(table_measure)(PictureTable* table, const Figure* figure)->Status {
  table->start(1);
  return answer_bounds(table->show(0, *figure));
}

// Answers with the address and the size in bytes of the table and of the LUT, and then with the LUT's stamp.
SPRITEPIPE_EXPORT(table_arrays)(const PictureTable* table)->Status {
  const std::span texels = table->texels();
  const std::span lut = table->list().lut();
  constexpr std::uint64_t exact_in_a_double = std::uint64_t{1} << 53;
  return answer_numbers({address_of(texels.data()), static_cast<double>(texels.size_bytes()), address_of(lut.data()),
                         static_cast<double>(lut.size_bytes()),
                         static_cast<double>(table->list().lut_stamp() % exact_in_a_double)});
}

}  // namespace spritepipe::web
