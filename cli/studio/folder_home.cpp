#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <functional>
#include <sstream>

#include "base/text.hpp"
#include "build/read.hpp"
#include "formats/palette/palette_file.hpp"
#include "studio/palette_home.hpp"

namespace spritepipe::studio {
namespace {

constexpr const char* entry_list_name = "entries.txt";

std::vector<Path> items_in(const Files& files, const Path& folder) {
  std::vector<Path> items;
  for (const FolderEntry& entry : files.list(folder).entries) items.push_back(folder / path_of(entry.name));
  return items;
}

// By stem.
std::map<std::string, Path> palettes_in(const Files& files, const Path& folder) {
  std::map<std::string, Path> found;
  for (const Path& path : items_in(files, folder)) {
    const bool palette = is_palette_file(files, path) || extension_of(path) == ".png";
    if (palette && path.filename() != entry_list_name) found.emplace(text_of(path.stem()), path);
  }
  return found;
}

// A line for each entry, as listed: its stored index, and its name if it has one.
void read_entry_list(const Files& files, const Path& path, Ramp& ramp, Diagnostics& diagnostics) {
  std::string text = decoded_text(files.read(path), text_of(path), diagnostics);
  std::replace(text.begin(), text.end(), '\r', '\n');
  std::istringstream lines(text);
  std::vector<int> listed;
  for (std::string line; std::getline(lines >> std::ws, line);) {
    line.erase(line.find_last_not_of(" \t") + 1);
    std::size_t entry = ramp.drawn.size();
    const char* rest = std::from_chars(line.data(), line.data() + line.size(), entry).ptr;
    if (entry >= ramp.drawn.size()) {
      throw Failure({.file = text_of(path),
                     .cause = fmt::format("\"{}\" does not start with an index below {}", line, ramp.drawn.size())});
    }
    ramp.entry_names[entry] = rest + std::strspn(rest, " \t");
    listed.push_back(static_cast<int>(entry));
  }
  list_first(ramp, listed);
}

std::string entry_list(const Ramp& ramp) {
  std::string text;
  for (const int entry : ramp.listed) {
    text += fmt::format("{}{}{}\n", entry, ramp.entry_names[entry].empty() ? "" : " ", ramp.entry_names[entry]);
  }
  return text;
}

void read_variant(const Files& files, const std::string& stem, const Path& path, Ramp& ramp, Diagnostics& diagnostics) {
  const std::vector<Color> colors = model::colors_of(build::read_palette(files, path, diagnostics));
  if (colors.size() != ramp.drawn.size()) {
    throw Failure({.file = text_of(path),
                   .cause = fmt::format("it has {} colours, but its ramp has {}", colors.size(), ramp.drawn.size())});
  }
  const auto same = std::find_if(ramp.variants.begin(), ramp.variants.end(),
                                 [&](const Variant& one) { return file_name_for(one.name) == stem; });
  (same != ramp.variants.end() ? *same : ramp.variants.emplace_back(Variant{stem})).colors = colors;
}

// The art is still worth seeing when a palette beside it is bad.
void warn_on_failure(Diagnostics& diagnostics, const std::function<void()>& work) {
  try {
    work();
  } catch (const Failure& failure) {
    diagnostics.warn(failure.diagnostic());
  }
}

void read_ramp_folder(const Files& files, const Path& folder, Ramps& ramps, Diagnostics& diagnostics) {
  std::map<std::string, Path> palettes = palettes_in(files, folder);
  const auto base = palettes.extract(drawn_name);
  if (base.empty()) return;
  const std::string name = text_of(folder.filename());
  auto ramp =
      std::find_if(ramps.begin(), ramps.end(), [&](const Ramp& one) { return file_name_for(one.name) == name; });
  if (ramp == ramps.end()) {
    const model::Palette drawn = build::read_palette(files, base.mapped(), diagnostics);
    ramp = ramps.insert(ramps.end(), ramp_of(name, model::colors_of(drawn)));
    for (const int entry : ramp->listed) ramp->entry_names[entry] = drawn.entries[entry].name;
  }
  for (const auto& file : palettes)
    warn_on_failure(diagnostics, [&] { read_variant(files, file.first, file.second, *ramp, diagnostics); });
  if (files.exists(folder / entry_list_name)) read_entry_list(files, folder / entry_list_name, *ramp, diagnostics);
}

class FolderHome : public PaletteHome {
 public:
  FolderHome(const Files& files, Path folder) : files_(files), folder_(std::move(folder)) {}

  Ramps read(const Pack& pack, std::vector<Path>& watched, Diagnostics& diagnostics) const override {
    Ramps ramps = ramps_in(pack);
    watched.push_back(folder_);
    for (const Path& folder : items_in(files_, folder_)) {
      watched.push_back(folder);
      for (const Path& file : items_in(files_, folder)) watched.push_back(file);
      warn_on_failure(diagnostics, [&] { read_ramp_folder(files_, folder, ramps, diagnostics); });
    }
    return ramps;
  }

  void write(const Ramps& saved, const Ramps& edited, PendingFiles& pending) const override {
    for (const Ramp& ramp : edited) write_ramp(named(saved, ramp.name), ramp, pending);
  }

 private:
  void write_ramp(const Ramp* saved, const Ramp& ramp, PendingFiles& pending) const {
    const Path folder = folder_ / path_of(file_name_for(ramp.name));
    const std::map<std::string, Path> present = palettes_in(files_, folder);
    const std::string extension = extension_like(present.empty() ? Path() : present.begin()->second);
    const auto add = [&](const std::string& stem, const std::vector<Color>& colors) {
      const Path path = folder / path_of(stem + extension);
      pending.put(path, formats::encode_palette(model::palette_of(colors), text_of(path)));
    };
    if (!present.contains(drawn_name)) add(drawn_name, ramp.drawn);
    for (const Variant& variant : ramp.variants) {
      const std::map<std::size_t, Color> changed = changed_colors(saved, variant);
      if (changed.empty()) continue;
      const auto file = present.find(file_name_for(variant.name));
      file != present.end() ? pending.recolor(file->second, changed) : add(file_name_for(variant.name), variant.colors);
    }
    if (relabelled(saved, ramp)) pending.put(folder / entry_list_name, bytes_of(entry_list(ramp)));
  }

  const Files& files_;
  Path folder_;
};

}  // namespace

std::unique_ptr<PaletteHome> folder_home(const Files& files, const Path& folder) {
  return std::make_unique<FolderHome>(files, folder);
}

}  // namespace spritepipe::studio
