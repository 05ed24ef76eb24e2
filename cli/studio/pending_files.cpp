#include "studio/pending_files.hpp"

#include "formats/palette/palette_file.hpp"

namespace spritepipe::studio {

void PendingFiles::put(const Path& path, ByteView content) { contents_[path].assign(content.begin(), content.end()); }

void PendingFiles::recolor(const Path& path, const std::map<std::size_t, Color>& colors,
                           const std::vector<model::PaletteEntry>& more) {
  const Bytes content = contents_.contains(path) ? contents_.at(path) : files_.read(path);
  model::Palette palette = formats::decode_palette(content, text_of(path));
  for (const auto& [index, color] : colors) {
    if (index >= palette.entries.size())
      throw Failure({.file = text_of(path), .cause = "it has fewer colours than its ramp"});
    palette.entries[index].color = color;
  }
  palette.entries.insert(palette.entries.end(), more.begin(), more.end());
  contents_[path] = formats::rewritten_palette(content, path, palette);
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
