#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <span>
#include "formats/sheet/sheet_data.hpp"

namespace spritepipe::formats::sheet {

/// An entry's name without its extension and its number.
struct NameParts {
  std::string stem{};
  std::optional<int> number{};
  std::string numbered_stem{};  ///< With the digits, for when they belong to a title or a tag.
  bool native_extension = false;
};

[[nodiscard]] NameParts parts_of_name(std::string_view name);

/// What a stem says about its entries.
struct Label {
  std::string title{};
  std::optional<std::string> layer{};
  std::optional<std::string> tag{};
  bool marked_layer = false;  ///< Written `(layer)`, as in Aseprite's own name format.
  bool marked_tag = false;    ///< Written `#tag`.
};

/// Reads stems against the names in `meta`, since titles, layers and tags may hold any punctuation.
class LabelReader {
 public:
  /// The positions in a list of `meta` at which each name stands.
  using NameIndex = std::map<std::string, std::vector<std::size_t>, std::less<>>;

  explicit LabelReader(const SheetData& data);

  [[nodiscard]] Label label_of(std::string_view stem, bool native_extension) const;
  [[nodiscard]] const NameIndex& layers() const { return layers_; }
  [[nodiscard]] const NameIndex& tags() const { return tags_; }

 private:
  [[nodiscard]] std::optional<std::string> take_marked_tag(std::string_view& stem, bool native_extension) const;

  NameIndex layers_;
  NameIndex tags_;
};

/// Where `name` stands in its list; empty when there is no name, or it is not listed.
[[nodiscard]] std::span<const std::size_t> positions_of(const std::optional<std::string>& name,
                                                        const LabelReader::NameIndex& list);

/// Without the spaces and punctuation at its ends.
[[nodiscard]] std::string trimmed_name(std::string_view name);

}  // namespace spritepipe::formats::sheet
