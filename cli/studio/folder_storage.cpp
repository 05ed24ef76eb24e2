#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <functional>
#include <sstream>

#include "base/text.hpp"
#include "build/read.hpp"
#include "formats/palette/palette_file.hpp"
#include "studio/palette_storage.hpp"

namespace spritepipe::studio {
namespace {

constexpr const char* entry_list_name = "entries.txt";

std::vector<Path> items_in(const Files& files, const Path& folder) {
  std::vector<Path> items;
  for (const FolderEntry& entry : files.list(folder).entries) items.push_back(folder / path_of(entry.name));
  return items;
}

// Release 1 let more names through unchanged, such as "aux", "hero.png" and very long ones. Making its file's name safe
// gives the same as making the name itself safe, so its files are still found.
bool is_file_name_of(const std::string& file_name, const std::string& name) {
  return file_name_for(file_name) == file_name_for(name);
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
  const auto same =
      std::ranges::find_if(ramp.variants, [&](const Variant& one) { return is_file_name_of(stem, one.name); });
  Variant& variant = same != ramp.variants.end() ? *same : ramp.variants.emplace_back(Variant{stem});
  variant.colors = colors;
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
  auto ramp = std::ranges::find_if(ramps, [&](const Ramp& one) { return is_file_name_of(name, one.name); });
  if (ramp == ramps.end()) {
    const model::Palette drawn = build::read_palette(files, base.mapped(), diagnostics);
    ramp = ramps.insert(ramps.end(), ramp_of(name, model::colors_of(drawn)));
    for (const int entry : ramp->listed) ramp->entry_names[entry] = drawn.entries[entry].name;
  }
  for (const auto& file : palettes)
    warn_on_failure(diagnostics, [&] { read_variant(files, file.first, file.second, *ramp, diagnostics); });
  if (files.exists(folder / entry_list_name)) read_entry_list(files, folder / entry_list_name, *ramp, diagnostics);
}

void write_ramp_folder(const Path& root, const Ramp* saved, const Ramp& ramp, PendingFiles& pending) {
  Path folder = root / path_of(file_name_for(ramp.name));
  for (const Path& existing : items_in(pending.files(), root)) {
    if (is_file_name_of(text_of(existing.filename()), ramp.name)) folder = existing;
  }
  const std::map<std::string, Path> present = palettes_in(pending.files(), folder);
  const std::string extension = extension_like(present.empty() ? Path() : present.begin()->second);
  const auto add = [&](const std::string& name, const std::vector<Color>& colors) {
    const Path path = folder / path_of(file_name_for(name) + extension);
    pending.put(path, formats::encode_palette(model::palette_of(colors), text_of(path)));
  };
  if (!present.contains(drawn_name)) add(drawn_name, ramp.drawn);
  for (const Variant& variant : ramp.variants) {
    const std::map<std::size_t, Color> changed = changed_colors(saved, variant);
    if (changed.empty()) continue;
    const auto file =
        std::ranges::find_if(present, [&](const auto& one) { return is_file_name_of(one.first, variant.name); });
    file != present.end() ? pending.recolor(file->second, changed) : add(variant.name, variant.colors);
  }
  if (relabelled(saved, ramp)) pending.put(folder / entry_list_name, bytes_of(entry_list(ramp)));
}

}  // namespace

Ramps read_folder_ramps(const Files& files, const Path& root, const Pack& pack, std::vector<Path>& watched,
                        Diagnostics& diagnostics) {
  Ramps ramps = ramps_in(pack);
  watched.push_back(root);
  for (const Path& folder : items_in(files, root)) {
    watched.push_back(folder);
    for (const Path& file : items_in(files, folder)) watched.push_back(file);
    warn_on_failure(diagnostics, [&] { read_ramp_folder(files, folder, ramps, diagnostics); });
  }
  return ramps;
}

void write_folder_ramps(const Path& root, const Ramps& saved, const Ramps& edited, PendingFiles& pending) {
  for (const Ramp& ramp : edited) write_ramp_folder(root, named(saved, ramp.name), ramp, pending);
}

}  // namespace spritepipe::studio
