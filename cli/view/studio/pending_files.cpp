#include "view/studio/pending_files.hpp"

#include "formats/palette_file.hpp"
#include "formats/staged_files.hpp"
#include "view/studio/palette_rewrite.hpp"

namespace spritepipe::view {

void PendingFiles::put(const formats::Path& path, formats::ByteView content) {
  files_[path].assign(content.begin(), content.end());
}

void PendingFiles::recolor(const formats::Path& path, const std::map<std::size_t, Color>& colors,
                           const std::vector<model::PaletteEntry>& more) {
  const formats::Bytes content = files_.contains(path) ? files_.at(path) : formats::read_file(path);
  model::Palette palette = formats::decode_palette(content, formats::text_of(path));
  for (const auto& [place, color] : colors) {
    if (place >= palette.entries.size())
      throw model::Failure({.file = formats::text_of(path), .cause = "it has fewer colours than its ramp"});
    palette.entries[place].color = color;
  }
  palette.entries.insert(palette.entries.end(), more.begin(), more.end());
  files_[path] = rewritten_palette(content, path, palette);
}

std::vector<formats::Path> PendingFiles::commit() const {
  formats::StagedFiles staged(formats::system::Durability::on_disk);
  std::vector<formats::Path> paths;
  for (const auto& [path, content] : files_) {
    staged.stage(path, content);
    paths.push_back(path);
  }
  staged.commit();
  return paths;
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

std::string extension_like(const formats::Path& sibling) {
  const std::string extension = formats::extension_of(sibling);
  return extension == ".gpl" || extension == ".pal" || extension == ".txt" ? extension : ".hex";
}

}  // namespace spritepipe::view
