#pragma once

#include <map>
#include <vector>

#include "formats/files.hpp"
#include "model/project.hpp"
#include "view/studio/ramps.hpp"

namespace spritepipe::view {

/// What one save will write. Edits to one file add up, and nothing reaches the disk before `commit`.
class PendingFiles {
 public:
  void put(const formats::Path& path, formats::ByteView content);
  /// Sets colours by their place in an existing palette file, and appends `more`. Throws model::Failure.
  void recolor(const formats::Path& path, const std::map<std::size_t, Color>& colors,
               const std::vector<model::PaletteEntry>& more = {});
  /// Writes all or none, and says which. Throws model::Failure.
  std::vector<formats::Path> commit() const;

 private:
  std::map<formats::Path, formats::Bytes> files_;
};

/// The entries of `variant` that differ from what was saved of it, by stored index; all of them for a new one.
[[nodiscard]] std::map<std::size_t, Color> changed_colors(const Ramp* saved, const Variant& variant);

/// The extension for a new palette file beside `sibling`: the same, where that is a text format.
[[nodiscard]] std::string extension_like(const formats::Path& sibling);

}  // namespace spritepipe::view
