#include "build/sources/find_sheet.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace spritepipe::build {
namespace {

std::string with_forward_slashes(std::string named) {
  std::ranges::replace(named, '\\', '/');
  return named;
}

}  // namespace

std::optional<Path> SheetFinder::in_any_spelling(const Path& folder, const Path& relative) {
  if (files_.is_file(folder / relative)) return folder / relative;
  Path path = folder;
  for (const Path& step : relative) {
    const auto [listing, is_new] = listings_.try_emplace(path);
    if (is_new) {
      for (const FolderEntry& entry : files_.list(path.empty() ? "." : path).entries)
        listing->second.emplace(caseless_key(entry.name), entry.name);
    }
    const auto [found, end] = listing->second.equal_range(caseless_key(text_of(step)));
    path /= found == end || files_.exists(path / step) ? step : path_of(found->second);
  }
  return files_.is_file(path) ? std::optional(path) : std::nullopt;
}

std::optional<Path> SheetFinder::sheet_by_export_name(const Path& export_file) {
  Path sheet = export_file.filename().replace_extension(".png");
  if (std::optional<Path> found = in_any_spelling(export_file.parent_path(), sheet)) return found;
  // hero.aseprite.json goes with hero.png.
  sheet.replace_extension();
  if (!extension_of(sheet).starts_with(".ase")) return std::nullopt;
  return in_any_spelling(export_file.parent_path(), sheet.replace_extension(".png"));
}

std::optional<Path> SheetFinder::linked(const Path& export_file, const std::string& named) {
  const std::string slashed = with_forward_slashes(named);
  const Path written = path_of(slashed);
  if (!written.has_filename()) return std::nullopt;
  const bool absolute = slashed.starts_with('/') || slashed.find(':') == 1;
  std::optional<Path> found;
  if (!absolute) found = in_any_spelling(export_file.parent_path(), written);
  if (!found && written.has_parent_path()) found = in_any_spelling(export_file.parent_path(), written.filename());
  return found;
}

std::optional<Path> SheetFinder::sheet(const Path& export_file, const std::string& named) {
  std::optional<Path> found = linked(export_file, named);
  if (!found) found = sheet_by_export_name(export_file);
  // The artist's own path comes last: a checkout must build from its own files. A network share is never asked.
  const std::string slashed = with_forward_slashes(named);
  const Path written = path_of(slashed);
  if (!found && written.is_absolute() && !slashed.starts_with("//") && files_.is_file(written)) found = written;
  return found;
}

LooseSheets::LooseSheets(const Files& files, const std::vector<Path>& images) : files_(files) {
  for (const Path& image : images) {
    const std::string name = caseless_key(text_of(image.filename()));
    for (Path folder = files.absolute(image); folder.has_relative_path();) {
      folder = folder.parent_path();
      const auto [entry, is_first] = below_.try_emplace({text_of(folder), name}, image);
      if (!is_first) entry->second.reset();
    }
  }
}

std::optional<Path> LooseSheets::sheet(const Path& export_file, const std::string& named) const {
  const Path written =
      named.empty() ? Path(export_file).replace_extension(".png") : path_of(with_forward_slashes(named));
  const std::string name = caseless_key(text_of(written.filename()));
  for (Path folder = files_.absolute(export_file); folder.has_relative_path();) {
    folder = folder.parent_path();
    if (const auto found = below_.find({text_of(folder), name}); found != below_.end()) return found->second;
  }
  return std::nullopt;
}

}  // namespace spritepipe::build
