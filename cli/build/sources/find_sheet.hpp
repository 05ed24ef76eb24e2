#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/files.hpp"

namespace spritepipe::build {

/// Finds the files that exports name. Exports are renamed, moved and checked out on other systems, so a name may differ
/// in letter case, or in whether its accents are composed. Each folder is listed once at most.
class SheetFinder {
 public:
  explicit SheetFinder(const Files& files) : files_(files) {}

  /// The image at the path `named`, else by that file name beside the export, else by the export's own name.
  [[nodiscard]] std::optional<Path> sheet(const Path& export_file, const std::string& named);
  [[nodiscard]] std::optional<Path> sheet_by_export_name(const Path& export_file);
  /// Another export of a multi-pack.
  [[nodiscard]] std::optional<Path> linked(const Path& export_file, const std::string& named);

 private:
  [[nodiscard]] std::optional<Path> in_any_spelling(const Path& folder, const Path& relative);

  const Files& files_;
  std::map<Path, std::multimap<std::string, std::string>> listings_;  // Each folder's names, by their caseless keys.
};

/// Images that no export has beside it. Aseprite writes only a sheet's file name, even when it saves it in another
/// folder.
class LooseSheets {
 public:
  LooseSheets(const Files& files, const std::vector<Path>& images);

  /// The image of that file name in the nearest folder above the export that holds any, if it holds just one.
  [[nodiscard]] std::optional<Path> sheet(const Path& export_file, const std::string& named) const;

 private:
  const Files& files_;
  std::map<std::pair<std::string, std::string>, std::optional<Path>> below_;  // By folder and name. Empty for several.
};

}  // namespace spritepipe::build
