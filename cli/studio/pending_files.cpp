#include "studio/pending_files.hpp"

#include "base/unicode.hpp"
#include "formats/palette/palette_file.hpp"

namespace spritepipe::studio {

void PendingFiles::put(const Path& path, ByteView content) { contents_[path].assign(content.begin(), content.end()); }

Bytes PendingFiles::content(const Path& path) const {
  return contents_.contains(path) ? contents_.at(path) : files_.read(path);
}

void PendingFiles::change_text(const Path& path, const std::function<std::string(std::string)>& change) {
  const Bytes bytes = content(path);
  const std::string mark(text_in(bytes).starts_with(utf8.byte_order_mark) ? utf8.byte_order_mark : "");
  const std::string before = peeked_text(bytes);
  if (const std::string after = change(before); after != before) put(path, bytes_of(mark + after));
}

void PendingFiles::recolor(const Path& path, const std::map<std::size_t, Color>& colors,
                           const std::vector<model::PaletteEntry>& more) {
  const Bytes before = content(path);
  model::Palette palette = formats::decode_palette(before, text_of(path));
  for (const auto& [index, color] : colors) {
    if (index >= palette.entries.size())
      throw Failure({.file = text_of(path), .cause = "it has fewer colours than its ramp"});
    palette.entries[index].color = color;
  }
  palette.entries.insert(palette.entries.end(), more.begin(), more.end());
  contents_[path] = formats::rewritten_palette(before, path, palette);
}

std::map<std::size_t, Color> changed_colors(const Ramp* saved, const Variant& variant) {
  const Variant* before = saved != nullptr ? named(saved->variants, variant.name) : nullptr;
  std::map<std::size_t, Color> changed;
  for (std::size_t entry = 0; entry < variant.colors.size(); ++entry) {
    const bool same =
        before != nullptr && entry < before->colors.size() && before->colors[entry] == variant.colors[entry];
    if (!same) changed[entry] = variant.colors[entry];
  }
  return changed;
}

std::string extension_like(const Path& sibling) {
  const std::string extension = extension_of(sibling);
  return extension == ".gpl" || extension == ".pal" || extension == ".txt" ? extension : ".hex";
}

}  // namespace spritepipe::studio
