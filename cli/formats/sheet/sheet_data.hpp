#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "base/json_fields.hpp"
#include "model/blend.hpp"
#include "model/sprite.hpp"

namespace spritepipe::formats::sheet {

/// A point that need not lie on the corner of a pixel.
struct ExactPoint {
  double x = 0;
  double y = 0;
};

using Triangle = std::array<ExactPoint, 3>;

/// One item of `frames`.
struct Entry {
  std::string name{};
  int line = 0;
  int column = 0;
  std::size_t page = 0;
  std::size_t number = 0;  ///< Among the entries of its file.
  Rect stored{};  ///< Its pixels on the sheet, without padding. Width and height are swapped when it is rotated.
  bool rotated = false;
  Point position{};  ///< On the canvas.
  Size canvas{};
  std::optional<Microseconds> duration{};
  std::optional<ExactPoint> pivot{};  ///< In pixels on the canvas.
  std::optional<Rect> center{};       ///< The middle of a 9-slice, on the canvas.
  Point cropped_at{};                 ///< Where the canvas lay in the original picture, if a packer cropped that.
  std::vector<Triangle>
      outline{};  ///< On the sheet. If there are any, what lies outside them belongs to other entries.
};

/// An item of `animations`, which names its frames.
struct ListedAnimation {
  std::string name{};
  std::vector<Name> frames{};
};

/// What wrote an export, as far as that changes how it is read or what a hint says.
enum class Writer { editor, spritepipe, texture_packer, free_tex_packer, other_packer };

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
  std::string file{};  ///< The export that lists it. Those of a multi-pack have one each.
};

/// An export as it is written, before any guess at what its entries stand for.
struct SheetData {
  std::string file{};
  bool from_editor = false;  ///< Aseprite and its kin export timelines; other tools pack unrelated images.
  Writer writer = Writer::editor;
  bool indexed = false;
  const char* list_name = "frames";  ///< What the file calls its entries.
  std::vector<Page> pages{};
  std::vector<Entry> entries{};
  std::vector<model::Clip> tags{};  ///< In their own sprites' frame numbers, and with names that may repeat.
  std::vector<ListedLayer> layers{};
  std::vector<model::Slice> slices{};
  std::vector<ListedAnimation> animations{};
  std::vector<Name> linked{};  ///< The other files of a multi-pack.

  /// Whether the entries are loose pictures in packing order, and not an editor's timelines.
  [[nodiscard]] bool is_packed() const { return writer != Writer::editor && writer != Writer::spritepipe; }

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

/// These throw Failure.
[[nodiscard]] std::vector<Name> read_linked_files(const Field& root);
[[nodiscard]] std::vector<Page> read_pages(const Field& root);
[[nodiscard]] SheetData read_sheet_data(const Field& root, Diagnostics& diagnostics);

}  // namespace spritepipe::formats::sheet
