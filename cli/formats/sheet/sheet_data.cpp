#include "formats/sheet/sheet_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "formats/sheet/meta.hpp"
#include "formats/sheet/packer_fields.hpp"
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
int padding_of(Rect frame, Rect placed, const Field& value, const std::string& name, bool packed,
               Diagnostics& diagnostics) {
  const int extra = frame.width - placed.width;
  if (extra >= 0 && extra % 2 == 0 && extra == frame.height - placed.height) return extra / 2;
  if (packed) return 0;  // Several packers put the size of the canvas there, and no engine reads it.
  diagnostics.warn(value.origin().says(
      fmt::format(
          "\"{}\" is {}x{} on the sheet but {}x{} in spriteSourceSize; it is placed unscaled, and may be out of place",
          name, frame.width, frame.height, placed.width, placed.height),
      "export without --trim, or build from the .aseprite file"));
  return 0;
}

Entry read_entry(const Field& value, bool packed, Diagnostics& diagnostics) {
  Entry entry{.name = value.json().key, .line = value.json().line, .column = value.json().column};
  if (entry.name.empty()) entry.name = value.text("filename");
  const std::optional<Field> frame_value = value.find("frame");
  if (!frame_value) value.fail(fmt::format("\"{}\" has no \"frame\", which says where it is on the sheet", entry.name));
  const auto rect_in = [&](const Field& field) {
    return packed ? read_rounded_rect(field, diagnostics) : read_rect(field);
  };
  const Rect frame = rect_in(*frame_value);
  const std::optional<Field> placed_value = value.find("spriteSourceSize");
  const Rect placed = placed_value ? rect_in(*placed_value) : Rect{0, 0, frame.width, frame.height};
  const int padding = padding_of(frame, placed, value, entry.name, packed, diagnostics);

  entry.stored = {frame.x + padding, frame.y + padding, frame.width - 2 * padding, frame.height - 2 * padding};
  entry.position = {placed.x, placed.y};
  if (const std::optional<Field> rotated = value.find("rotated")) entry.rotated = rotated->boolean();
  if (entry.rotated) std::swap(entry.stored.width, entry.stored.height);
  if (const std::optional<Field> duration = value.find("duration"))
    entry.duration = read_entry_duration(*duration, diagnostics);

  const std::optional<Field> canvas = value.find("sourceSize");
  entry.canvas = {placed.x + placed.width, placed.y + placed.height};
  if (canvas) entry.canvas = packed ? read_rounded_size(*canvas) : read_size(*canvas);
  read_packer_fields(value, entry);
  if (packed) hold_all_pixels(entry);
  if (const std::optional<std::string> fault = canvas_fault(entry)) canvas.value_or(value).fail(*fault);
  return entry;
}

void read_entries(const Field& owner, std::size_t page, SheetData& data, Diagnostics& diagnostics) {
  for (const Field& entry : owner.at("frames").items()) {
    data.entries.push_back(read_entry(entry, data.is_packed(), diagnostics));
    data.entries.back().number = data.entries.size() - 1;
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

bool first_entry_has_duration(const Field& root) {
  const std::vector<Field> textures = has_textures(root) ? root.items("textures") : std::vector{root};
  const std::vector<Field> entries = textures.empty() ? textures : textures.front().items("frames");
  return !entries.empty() && entries.front().find("duration");
}

// A file that names no known program is an editor's if it has anything that only a timeline has.
void find_writer(const Field& root, SheetData& data) {
  const std::optional<Field> meta = root.find("meta");
  const std::string app = meta ? lower_case(meta->text("app")) : "";
  const auto names = [&](std::string_view program) { return app.find(program) != std::string::npos; };
  const bool has_lists = !data.tags.empty() || !data.layers.empty() || !data.slices.empty();
  data.from_editor = names("aseprite") || names("libresprite") || first_entry_has_duration(root);
  if (app == "spritepipe") {
    data.writer = Writer::spritepipe;
  } else if (has_lists) {
    data.writer = Writer::editor;
  } else if (names("texturepacker")) {
    data.writer = Writer::texture_packer;
  } else if (names("free-tex-packer")) {
    data.writer = Writer::free_tex_packer;
  } else {
    data.writer = data.from_editor ? Writer::editor : Writer::other_packer;
  }
}

}  // namespace

Diagnostic SheetData::about(std::size_t entry, std::string cause, std::string hint) const {
  const Entry& item = entries[entry];
  return {pages[item.page].file, item.line,      item.column, fmt::format("{}[{}]", list_name, item.number),
          std::move(cause),      std::move(hint)};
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

std::vector<Name> read_linked_files(const Field& root) {
  const std::optional<Field> meta = root.find("meta");
  return meta ? mapped(meta->items("related_multi_packs"), &Field::name) : std::vector<Name>{};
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
  SheetData data{
      .file = file, .pages = read_pages(root), .animations = read_animations(root), .linked = read_linked_files(root)};
  for (Page& page : data.pages) page.file = file;
  if (const std::optional<Field> meta = root.find("meta")) {
    data.indexed = meta->text("format") == "I8";
    data.tags = read_listed_tags(*meta, diagnostics);
    data.layers = read_listed_layers(*meta);
    data.slices = read_listed_slices(*meta);
  }
  find_writer(root, data);
  if (has_textures(root)) {
    std::size_t page = 0;
    for (const Field& texture : root.items("textures")) read_entries(texture, page++, data, diagnostics);
  } else {
    read_entries(root, 0, data, diagnostics);
  }
  if (data.entries.empty()) {
    root.at("frames").fail("the export has no frames",
                           data.is_packed() ? "add pictures to the packer's project, and publish it again"
                                            : "with --ignore-empty, all may have been empty");
  }
  return data;
}

}  // namespace spritepipe::formats::sheet
