#include "formats/sheet/find_sheet.hpp"

#include <algorithm>

#include "formats/sheet/document.hpp"
#include "formats/text_encoding.hpp"

namespace spritepipe::formats::sheet {
namespace {

bool is_present(const Path& path) {
  std::error_code error;
  return std::filesystem::is_regular_file(path, error);
}

std::optional<Path> in_any_case(const Path& wanted) {
  if (is_present(wanted)) return wanted;
  const std::string name = lower_case(text_of(wanted.filename()));
  std::optional<Path> found;
  std::error_code error;
  for (std::filesystem::directory_iterator item(wanted.has_parent_path() ? wanted.parent_path() : ".", error), end;
       !error && item != end; item.increment(error)) {
    const Path path = wanted.parent_path() / item->path().filename();
    if (lower_case(text_of(path.filename())) == name && is_present(path) && (!found || path < *found)) found = path;
  }
  return found;
}

std::optional<Path> by_export_name(const Path& export_file) {
  Path sheet = Path(export_file).replace_extension(".png");
  if (std::optional<Path> found = in_any_case(sheet)) return found;
  // hero.aseprite.json goes with hero.png.
  if (!extension_of(sheet.replace_extension()).starts_with(".ase")) return std::nullopt;
  return in_any_case(sheet.replace_extension(".png"));
}

// Spares a plain export a second parsing, on one thread, just to learn its image's name.
std::optional<std::string> plainly_named_image(std::string_view text) {
  constexpr std::string_view key = "\"image\": \"";
  const std::size_t start = text.find(key);
  if (start == std::string_view::npos || text.find("\"spriteSourceSize\"") == std::string_view::npos ||
      text.find("\"frames\"") == std::string_view::npos || text.find("\"image\"") != text.rfind("\"image\"")) {
    return std::nullopt;
  }
  const std::string_view rest = text.substr(start + key.size());
  const std::size_t end = rest.find_first_of("\"\\");
  return end != std::string_view::npos && rest[end] == '"' ? std::optional(std::string(rest.substr(0, end)))
                                                           : std::nullopt;
}

std::optional<std::vector<Page>> pages_if_export(const Path& file) {
  std::string text;
  try {
    text = decoded_text(read_file(file));
    if (std::optional<std::string> image = plainly_named_image(text))
      return std::vector{Page{.image = std::move(*image)}};
    const Json root = parse_json(bytes_of(text), text_of(file));
    if (!is_export(root)) return std::nullopt;
    return read_pages(root, text_of(file));
  } catch (const model::Failure&) {
    const bool has_entries =
        text.find("\"frames\"") != std::string::npos && text.find("\"frame\"") != std::string::npos;
    return has_entries || by_export_name(file) ? std::optional(std::vector{Page{}}) : std::nullopt;
  }
}

}  // namespace

std::optional<Path> find_sheet(const Path& export_file, const std::string& named) {
  std::string slashed = named;
  std::replace(slashed.begin(), slashed.end(), '\\', '/');
  const Path folder = export_file.parent_path();
  const Path written = path_of(slashed);
  const bool absolute = slashed.starts_with('/') || slashed.find(':') == 1;
  if (written.has_filename()) {
    if (std::optional<Path> found = absolute ? std::nullopt : in_any_case(folder / written)) return found;
    if (std::optional<Path> found = written.has_parent_path() ? in_any_case(folder / written.filename()) : std::nullopt)
      return found;
  }
  // The artist's own path comes last: a checkout must build from its own files. A network share is never asked.
  if (std::optional<Path> found = by_export_name(export_file)) return found;
  return written.is_absolute() && !slashed.starts_with("//") && is_present(written) ? std::optional(written)
                                                                                    : std::nullopt;
}

std::optional<std::vector<Path>> sheets_if_export(const Path& file) {
  const std::optional<std::vector<Page>> pages = pages_if_export(file);
  if (!pages) return std::nullopt;
  std::vector<Path> sheets;
  for (const Page& page : *pages) {
    if (std::optional<Path> sheet = find_sheet(file, page.image)) sheets.push_back(std::move(*sheet));
  }
  return sheets;
}

}  // namespace spritepipe::formats::sheet
