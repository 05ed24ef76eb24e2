#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <functional>
#include <sstream>

#include "formats/palette_file.hpp"
#include "formats/text_encoding.hpp"
#include "view/studio/palette_home.hpp"

namespace spritepipe::view {
namespace {

using formats::Path;

constexpr const char* entry_list_name = "entries.txt";

std::vector<Path> items_in(const Path& folder) {
  std::vector<Path> items;
  std::error_code error;
  for (std::filesystem::directory_iterator item(folder, error), end; !error && item != end; item.increment(error)) {
    if (!formats::text_of(item->path().filename()).starts_with('.')) items.push_back(item->path());
  }
  std::sort(items.begin(), items.end());
  return items;
}

// By stem.
std::map<std::string, Path> palettes_in(const Path& folder) {
  std::map<std::string, Path> files;
  for (const Path& path : items_in(folder)) {
    const bool palette = is_palette_file(path) || formats::extension_of(path) == ".png";
    if (palette && path.filename() != entry_list_name) files.emplace(formats::text_of(path.stem()), path);
  }
  return files;
}

// A line for each entry, as listed: its stored index, and its name if it has one.
void read_entry_list(const Path& path, Ramp& ramp) {
  std::string text = formats::decoded_text(formats::read_file(path));
  std::replace(text.begin(), text.end(), '\r', '\n');
  std::istringstream lines(text);
  std::vector<int> listed;
  for (std::string line; std::getline(lines >> std::ws, line);) {
    line.erase(line.find_last_not_of(" \t") + 1);
    std::size_t entry = ramp.drawn.size();
    const char* rest = std::from_chars(line.data(), line.data() + line.size(), entry).ptr;
    if (entry >= ramp.drawn.size()) {
      throw model::Failure(
          {.file = formats::text_of(path),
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

void read_variant(const std::string& stem, const Path& path, Ramp& ramp) {
  const std::vector<Color> colors = model::colors_of(formats::read_palette(path));
  if (colors.size() != ramp.drawn.size()) {
    throw model::Failure(
        {.file = formats::text_of(path),
         .cause = fmt::format("it has {} colours, but its ramp has {}", colors.size(), ramp.drawn.size())});
  }
  const auto same = std::find_if(ramp.variants.begin(), ramp.variants.end(),
                                 [&](const Variant& one) { return file_name_for(one.name) == stem; });
  (same != ramp.variants.end() ? *same : ramp.variants.emplace_back(Variant{stem})).colors = colors;
}

// The art is still worth seeing when a palette beside it is bad.
void warn_on_failure(model::Diagnostics& diagnostics, const std::function<void()>& work) {
  try {
    work();
  } catch (const model::Failure& failure) {
    diagnostics.warn(failure.diagnostic());
  }
}

void read_ramp_folder(const Path& folder, Ramps& ramps, model::Diagnostics& diagnostics) {
  std::map<std::string, Path> files = palettes_in(folder);
  const auto base = files.extract(drawn_name);
  if (base.empty()) return;
  const std::string name = formats::text_of(folder.filename());
  auto ramp =
      std::find_if(ramps.begin(), ramps.end(), [&](const Ramp& one) { return file_name_for(one.name) == name; });
  if (ramp == ramps.end()) {
    const model::Palette drawn = formats::read_palette(base.mapped());
    ramp = ramps.insert(ramps.end(), ramp_of(name, model::colors_of(drawn)));
    for (const int entry : ramp->listed) ramp->entry_names[entry] = drawn.entries[entry].name;
  }
  for (const auto& file : files) warn_on_failure(diagnostics, [&] { read_variant(file.first, file.second, *ramp); });
  std::error_code ignored;
  if (std::filesystem::exists(folder / entry_list_name, ignored)) read_entry_list(folder / entry_list_name, *ramp);
}

class FolderHome : public PaletteHome {
 public:
  explicit FolderHome(Path folder) : folder_(std::move(folder)) {}

  Ramps read(const Pack& pack, std::vector<Path>& watched, model::Diagnostics& diagnostics) const override {
    Ramps ramps = ramps_in(pack);
    watched.push_back(folder_);
    for (const Path& folder : items_in(folder_)) {
      watched.push_back(folder);
      for (const Path& file : items_in(folder)) watched.push_back(file);
      warn_on_failure(diagnostics, [&] { read_ramp_folder(folder, ramps, diagnostics); });
    }
    return ramps;
  }

  void write(const Ramps& saved, const Ramps& edited, PendingFiles& files) const override {
    for (const Ramp& ramp : edited) write_ramp(named(saved, ramp.name), ramp, files);
  }

 private:
  void write_ramp(const Ramp* saved, const Ramp& ramp, PendingFiles& files) const {
    const Path folder = folder_ / formats::path_of(file_name_for(ramp.name));
    const std::map<std::string, Path> present = palettes_in(folder);
    const std::string extension = extension_like(present.empty() ? Path() : present.begin()->second);
    const auto add = [&](const std::string& stem, const std::vector<Color>& colors) {
      const Path path = folder / formats::path_of(stem + extension);
      files.put(path, formats::encode_palette(model::palette_of(colors), path));
    };
    if (!present.contains(drawn_name)) add(drawn_name, ramp.drawn);
    for (const Variant& variant : ramp.variants) {
      const std::map<std::size_t, Color> changed = changed_colors(saved, variant);
      if (changed.empty()) continue;
      const auto file = present.find(file_name_for(variant.name));
      file != present.end() ? files.recolor(file->second, changed) : add(file_name_for(variant.name), variant.colors);
    }
    if (relabelled(saved, ramp)) files.put(folder / entry_list_name, formats::bytes_of(entry_list(ramp)));
  }

  Path folder_;
};

}  // namespace

std::unique_ptr<PaletteHome> folder_home(const Path& folder) { return std::make_unique<FolderHome>(folder); }

}  // namespace spritepipe::view
