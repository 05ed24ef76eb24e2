#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "model/project.hpp"
#include "studio/ramps.hpp"

namespace spritepipe::studio {

/// What one save will write. Edits to one file add up.
class PendingFiles {
 public:
  explicit PendingFiles(const Files& files) : files_(files) {}

  [[nodiscard]] const Files& files() const { return files_; }

  /// With what this save has changed so far. Throws Failure.
  [[nodiscard]] Bytes content(const Path& path) const;
  /// UTF-8 stays byte for byte, with its mark; any other encoding becomes UTF-8.
  void change_text(const Path& path, const std::function<std::string(std::string)>& change);
  void put(const Path& path, ByteView content);
  /// Sets colours by their index in an existing palette file, and appends `more`. Throws Failure.
  void recolor(const Path& path, const std::map<std::size_t, Color>& colors,
               const std::vector<model::PaletteEntry>& more = {});
  [[nodiscard]] const std::map<Path, Bytes>& contents() const { return contents_; }

 private:
  const Files& files_;
  std::map<Path, Bytes> contents_;
};

/// The entries of `variant` that differ from what was saved of it, by stored index; all of them for a new one.
[[nodiscard]] std::map<std::size_t, Color> changed_colors(const Ramp* saved, const Variant& variant);

/// The extension for a new palette file beside `sibling`: the same, where that is a text format.
[[nodiscard]] std::string extension_like(const Path& sibling);

}  // namespace spritepipe::studio
