#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "base/json_fields.hpp"
#include "model/blend.hpp"
#include "model/sprite.hpp"

namespace spritepipe::formats::sheet {

/// One item of `frames`.
struct Entry {
  std::string name{};
  int line = 0;
  int column = 0;
  std::size_t page = 0;
  Rect stored{};  ///< Its pixels on the sheet, without padding. Width and height are swapped when it is rotated.
  bool rotated = false;
  Point position{};  ///< On the canvas.
  Size canvas{};
  std::optional<Microseconds> duration{};
};

struct CelNote {
  int frame = 0;
  int z_index = 0;
  model::UserData user_data{};
};

/// An item of `meta.layers` that is no group.
struct ListedLayer {
  std::vector<std::string> path{};  ///< Its groups' names, then its own.
  int index = 0;                    ///< Its number in the list, groups included.
  model::BlendMode mode = model::BlendMode::normal;
  model::UserData user_data{};
  std::vector<CelNote> cels{};
};

/// What the JSON says of one sheet image.
struct Page {
  std::string image{};
  std::optional<Size> size{};
};

/// An export as it is written, before any guess at what its entries stand for.
struct SheetData {
  std::string file{};
  bool from_editor = false;  ///< Aseprite and its kin export timelines; other tools pack unrelated images.
  bool indexed = false;
  std::vector<Page> pages{};
  std::vector<Entry> entries{};
  std::vector<model::Clip> tags{};  ///< In their own sprites' frame numbers, and with names that may repeat.
  std::vector<ListedLayer> layers{};
  std::vector<model::Slice> slices{};

  /// A diagnostic that points at an entry, or at a place such as "meta.layers".
  [[nodiscard]] Diagnostic about(std::size_t entry, std::string cause, std::string hint = {}) const;
  [[nodiscard]] Diagnostic about(const std::string& place, std::string cause, std::string hint) const {
    return {.file = file, .place = place, .cause = std::move(cause), .hint = std::move(hint)};
  }
};

/// The root of what may be an export, for the calls below. Throws Failure.
[[nodiscard]] Field parse_export(std::string_view text, const std::string& file);

/// Whether this has the outline of an export, however broken its details. Never throws Failure.
[[nodiscard]] bool is_export(const Field& root);

/// These two throw Failure.
[[nodiscard]] std::vector<Page> read_pages(const Field& root);
[[nodiscard]] SheetData read_sheet_data(const Field& root, Diagnostics& diagnostics);

}  // namespace spritepipe::formats::sheet
