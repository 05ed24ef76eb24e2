#include "formats/sheet/sheet_data.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/sheet/meta.hpp"
#include "formats/sheet/sheet_value.hpp"

namespace spritepipe::formats::sheet {
namespace {

Microseconds read_entry_duration(const Field& value, Diagnostics& diagnostics) {
  const double microseconds = std::round(value.number() * 1000);
  if (microseconds < 0 || microseconds > static_cast<double>(limits::duration.count())) {
    value.fail(fmt::format("a duration of {} ms is not from 1 to the limit of {}", value.number(),
                           limits::duration.count() / 1000));
  }
  if (microseconds > 0) return Microseconds{static_cast<std::int64_t>(microseconds)};
  diagnostics.warn(
      value.origin().says("a frame cannot last 0 ms, so it lasts 100", "give it a duration, or delete it"));
  return model::default_duration;
}

// Inner padding grows `frame` but not `spriteSourceSize`, and is recorded nowhere else.
int padding_of(Rect frame, Rect placed, const Field& value, const std::string& name, Diagnostics& diagnostics) {
  const int extra = frame.width - placed.width;
  if (extra >= 0 && extra % 2 == 0 && extra == frame.height - placed.height) return extra / 2;
  diagnostics.warn(value.origin().says(
      fmt::format(
          "\"{}\" is {}x{} on the sheet but {}x{} in spriteSourceSize; it is placed unscaled, and may be out of place",
          name, frame.width, frame.height, placed.width, placed.height),
      "export without --trim, or build from the .aseprite file"));
  return 0;
}

Entry read_entry(const Field& value, Diagnostics& diagnostics) {
  Entry entry{.name = value.json().key, .line = value.json().line, .column = value.json().column};
  if (entry.name.empty()) entry.name = value.text("filename");
  const std::optional<Field> frame_value = value.find("frame");
  if (!frame_value) value.fail(fmt::format("\"{}\" has no \"frame\", which says where it is on the sheet", entry.name));
  const Rect frame = read_rect(*frame_value);
  const std::optional<Field> placed_value = value.find("spriteSourceSize");
  const Rect placed = placed_value ? read_rect(*placed_value) : Rect{0, 0, frame.width, frame.height};
  const int padding = padding_of(frame, placed, value, entry.name, diagnostics);

  entry.stored = {frame.x + padding, frame.y + padding, frame.width - 2 * padding, frame.height - 2 * padding};
  entry.position = {placed.x, placed.y};
  if (const std::optional<Field> rotated = value.find("rotated")) entry.rotated = rotated->boolean();
  if (entry.rotated) std::swap(entry.stored.width, entry.stored.height);
  if (const std::optional<Field> duration = value.find("duration"))
    entry.duration = read_entry_duration(*duration, diagnostics);

  const std::optional<Field> canvas = value.find("sourceSize");
  entry.canvas = canvas ? read_size(*canvas) : Size{placed.x + placed.width, placed.y + placed.height};
  if (std::min(entry.canvas.width, entry.canvas.height) < 1 ||
      std::max(entry.canvas.width, entry.canvas.height) > limits::canvas_side) {
    canvas.value_or(value).fail(
        fmt::format("the canvas of \"{}\" is {}x{} pixels, but each side must be from 1 to the limit of {}", entry.name,
                    entry.canvas.width, entry.canvas.height, limits::canvas_side));
  }
  return entry;
}

void read_entries(const Field& owner, std::size_t page, SheetData& data, Diagnostics& diagnostics) {
  for (const Field& entry : owner.at("frames").items()) {
    data.entries.push_back(read_entry(entry, diagnostics));
    data.entries.back().page = page;
  }
}

Page read_page(const Field& value) {
  Page page{.image = value.text("image")};
  if (const std::optional<Field> size = value.find("size"); size && size->json().find("w") != nullptr)
    page.size = read_size(*size);
  return page;
}

// Phaser's form of an atlas lists several sheets, each with its own frames.
bool has_textures(const Field& root) { return !root.find("frames") && root.find("textures"); }

bool holds_entries(const Field& owner, bool may_be_empty) {
  if (!owner.is(Json::Type::object)) return false;
  const std::optional<Field> frames = owner.find("frames");
  if (!frames) return false;
  if (frames->json().items.empty()) return may_be_empty;
  const Field first = frames->items().front();
  if (!first.is(Json::Type::object)) return false;
  const std::optional<Field> frame = first.find("frame");
  return (frame && frame->is(Json::Type::object)) || first.find("sourceSize");
}

}  // namespace

Diagnostic SheetData::about(std::size_t entry, std::string cause, std::string hint) const {
  return {
      file,           entries[entry].line, entries[entry].column, fmt::format("frames[{}]", entry), std::move(cause),
      std::move(hint)};
}

Field parse_export(std::string_view text, const std::string& file) {
  Json root = parse_json(text, file);
  // The entries of a json-hash export keep their keys, but messages point at them by number, as in a json-array one.
  Json* frames = root.find("frames");
  if (frames != nullptr && frames->type == Json::Type::object) frames->type = Json::Type::array;
  return {std::move(root), file, Reading::lenient};
}

bool is_export(const Field& root) {
  if (!root.is(Json::Type::object)) return false;
  if (!has_textures(root)) return holds_entries(root, root.find("meta").has_value());
  const Field textures = root.at("textures");
  return !textures.json().items.empty() && holds_entries(textures.items().front(), false);
}

std::vector<Page> read_pages(const Field& root) {
  std::vector<Page> pages;
  if (has_textures(root)) {
    for (const Field& texture : root.items("textures")) pages.push_back(read_page(texture));
  } else {
    const std::optional<Field> meta = root.find("meta");
    pages.push_back(meta ? read_page(*meta) : Page{});
  }
  return pages;
}

SheetData read_sheet_data(const Field& root, Diagnostics& diagnostics) {
  const std::string file = root.origin().file;
  if (!root.is(Json::Type::object) || (!root.find("frames") && !is_export(root))) {
    throw Failure({.file = file,
                   .cause = "this JSON has no \"frames\", so it is no sprite sheet export",
                   .hint = "in Aseprite, use File > Export Sprite Sheet with JSON Data; a project file must be "
                           "named spritepipe.json"});
  }
  SheetData data{.file = file, .pages = read_pages(root)};
  if (has_textures(root)) {
    std::size_t page = 0;
    for (const Field& texture : root.items("textures")) read_entries(texture, page++, data, diagnostics);
  } else {
    read_entries(root, 0, data, diagnostics);
  }
  if (data.entries.empty())
    root.at("frames").fail("the export has no frames", "with --ignore-empty, all may have been empty");

  data.from_editor = data.entries.front().duration.has_value();
  if (const std::optional<Field> meta = root.find("meta")) {
    const std::string app = lower_case(meta->text("app"));
    data.from_editor |= app.find("aseprite") != std::string::npos || app.find("libresprite") != std::string::npos;
    data.indexed = meta->text("format") == "I8";
    data.tags = read_listed_tags(*meta, diagnostics);
    data.layers = read_listed_layers(*meta);
    data.slices = read_listed_slices(*meta);
  }
  return data;
}

}  // namespace spritepipe::formats::sheet
