#include "build/sources/find_sheet.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "formats/sheet/read_export.hpp"

namespace spritepipe::build {
namespace {

std::optional<Path> in_any_case(const Files& files, const Path& wanted) {
  if (files.is_file(wanted)) return wanted;
  const std::string name = caseless_key(text_of(wanted.filename()));
  for (const FolderEntry& entry : files.list(folder_of(wanted)).entries) {
    if (entry.type == FileType::file && caseless_key(entry.name) == name)
      return wanted.parent_path() / path_of(entry.name);
  }
  return std::nullopt;
}

std::optional<Path> by_export_name(const Files& files, const Path& export_file) {
  Path sheet = Path(export_file).replace_extension(".png");
  if (std::optional<Path> found = in_any_case(files, sheet)) return found;
  // hero.aseprite.json goes with hero.png.
  sheet.replace_extension();
  if (!extension_of(sheet).starts_with(".ase")) return std::nullopt;
  return in_any_case(files, sheet.replace_extension(".png"));
}

}  // namespace

std::optional<Path> find_sheet(const Files& files, const Path& export_file, const std::string& named) {
  std::string slashed = named;
  std::ranges::replace(slashed, '\\', '/');
  const Path folder = export_file.parent_path();
  const Path written = path_of(slashed);
  const bool absolute = slashed.starts_with('/') || slashed.find(':') == 1;

  std::optional<Path> found;
  if (written.has_filename() && !absolute) found = in_any_case(files, folder / written);
  if (!found && written.has_filename() && written.has_parent_path())
    found = in_any_case(files, folder / written.filename());
  if (!found) found = by_export_name(files, export_file);
  // The artist's own path comes last: a checkout must build from its own files. A network share is never asked.
  if (!found && written.is_absolute() && !slashed.starts_with("//") && files.is_file(written)) found = written;
  return found;
}

std::optional<std::vector<Path>> sheets_if_export(const Files& files, const Path& file) {
  // Only a look: another tool's JSON, or the project that `init` replaces, is no input.
  const formats::ExportOutline outline = formats::outline_of_export(files.peek(file, limits::json_bytes));
  const bool broken_beside_its_sheet = outline.is_broken && by_export_name(files, file);
  if (!outline.is_export && !broken_beside_its_sheet) return std::nullopt;
  std::vector<Path> sheets;
  for (const std::string& image : outline.images) {
    if (std::optional<Path> sheet = find_sheet(files, file, image)) sheets.push_back(std::move(*sheet));
  }
  return sheets;
}

}  // namespace spritepipe::build
