#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "bake/project/ramps.hpp"
#include "build/project_file.hpp"
#include "formats/palette/palette_file.hpp"
#include "model/project_names.hpp"
#include "studio/json_splice.hpp"
#include "studio/palette_storage.hpp"

namespace spritepipe::studio {
namespace {

model::Project project_in(const Files& files, ByteView content, const Path& path) {
  build::Dependencies looked_at;
  Diagnostics said_by_the_build;
  return build::read_project(files, content, path, looked_at, said_by_the_build).project;
}

template <class Items>
const auto* with_name(const Items& items, const std::string& name) {
  const auto found = std::find_if(items.begin(), items.end(), [&](const auto& item) { return item.name.text == name; });
  return found != items.end() ? &*found : nullptr;
}

JsonPath operator/(JsonPath path, std::string key) {
  path.push_back(std::move(key));
  return path;
}

Json hex_list(const std::vector<Color>& colors) {
  Json list = Json::array();
  for (const Color color : colors) list.push(model::hex_of(color));
  return list;
}

Json entries_json(const Ramp& ramp) {
  Json list = Json::array();
  for (const int entry : ramp.listed) {
    Json& item = list.push(Json::object({{"index", entry}}));
    if (!ramp.entry_names[entry].empty()) item.set("name", ramp.entry_names[entry]);
  }
  return list;
}

// One ramp's edits, written into the project's text and the palette files that it names. "Stated" is what the project
// says, as the build reads it. A changed colour goes to where it is stated: a palette file, or a value in the JSON.
class RampWriter {
 public:
  RampWriter(const Path& project, std::string& text, const model::Ramp& stated, const Ramp& ramp, PendingFiles& pending)
      : project_(project),
        text_(text),
        stated_(stated),
        ramp_(ramp),
        pending_(pending),
        base_(bake::in_stored_order(stated.base)) {
    // An add-on gives variants to a ramp whose colours are in its base pack.
    for (int entry = 0; stated.base.entries.empty() && entry < std::ssize(ramp.drawn); ++entry) {
      base_.entries.push_back({ramp.entry_names[entry], entry, ramp.drawn[entry]});
    }
    if (base_.entries.size() == ramp.drawn.size()) return;
    throw Failure(stated.name.origin.says("the ramp no longer has the entries that were edited",
                                          "export the edited variants to keep them"));
  }

  void write(const Ramp* saved) {
    for (const Variant& variant : ramp_.variants) {
      const std::map<std::size_t, Color> changed = changed_colors(saved, variant);
      if (changed.empty()) continue;
      const model::RampColors* stated = with_name(stated_.variants, variant.name);
      if (stated == nullptr && stated_.base.entries.empty() && saved != nullptr &&
          named(saved->variants, variant.name) != nullptr) {
        throw Failure({.file = text_of(project_),
                       .cause = fmt::format("the variant \"{}/{}\" belongs to the base pack", ramp_.name, variant.name),
                       .hint = "undo the changes to it, and make a new variant"});
      }
      stated != nullptr ? change(*stated, changed) : add(variant);
    }
    if (relabelled(saved, ramp_)) splice(text_, ramp_path() / "entries", entries_json(ramp_));
  }

 private:
  static constexpr std::uint32_t unpaired = UINT32_MAX;

  [[nodiscard]] JsonPath ramp_path() const { return {"ramps", ramp_.name}; }

  [[nodiscard]] std::optional<Json> at(const JsonPath& path) const { return value_at(text_, path); }

  // The paths of the items of "variants", which is one item or a list of them.
  [[nodiscard]] std::vector<JsonPath> variant_groups() const {
    const std::optional<Json> groups = at(ramp_path() / "variants");
    if (!groups) return {};
    if (groups->type != Json::Type::array) return {ramp_path() / "variants"};
    std::vector<JsonPath> paths;
    for (std::size_t n = 0; n < groups->items.size(); ++n)
      paths.push_back(ramp_path() / "variants" / std::to_string(n));
    return paths;
  }

  // For each stored index, the variant's entry that the build pairs with it, or `unpaired`. The rules of pairing are
  // the build's, so it is asked to pair palettes whose "colours" are the numbers of their entries.
  [[nodiscard]] std::vector<std::uint32_t> partners_in(model::RampColors variant) const {
    model::RampColors base = base_;
    for (model::RampColor& entry : base.entries) entry.color = std::bit_cast<Color>(unpaired);
    for (std::uint32_t n = 0; n < variant.entries.size(); ++n) variant.entries[n].color = std::bit_cast<Color>(n);
    std::vector<std::uint32_t> partners;
    for (const Color color : bake::paired_colors(base, variant))
      partners.push_back(std::bit_cast<std::uint32_t>(color));
    return partners;
  }

  void change(const model::RampColors& stated, const std::map<std::size_t, Color>& changed) {
    const std::vector<std::uint32_t> partners = partners_in(stated);
    std::map<std::size_t, Color> colors;
    std::vector<model::PaletteEntry> more;
    for (const auto& [entry, color] : changed) {
      if (partners[entry] == unpaired) {
        more.push_back({color, base_.entries[entry].name});
      } else {
        colors[partners[entry]] = color;
      }
    }
    if (!stated.file.empty()) return pending_.recolor(path_of(stated.file), colors, more);
    for (const JsonPath& group : variant_groups()) {
      if (const std::optional<Json> listed = at(group / stated.name.text))
        change_inline(group / stated.name.text, *listed, colors, more);
    }
  }

  void change_inline(const JsonPath& path, const Json& listed, const std::map<std::size_t, Color>& colors,
                     const std::vector<model::PaletteEntry>& more) {
    const bool indexed = listed.items.front().type == Json::Type::object;
    for (const auto& [n, color] : colors) {
      const JsonPath entry = path / (listed.type == Json::Type::object ? listed.items[n].key : std::to_string(n));
      splice(text_, indexed ? entry / "color" : entry, model::hex_of(color));
    }
    int unused = 0;
    for (const Json& item : listed.items) {
      if (indexed) unused = std::max(unused, static_cast<int>(item.find("index")->number) + 1);
    }
    for (const model::PaletteEntry& entry : more) {
      const Json color = model::hex_of(entry.color);
      splice(text_, path / entry.name, indexed ? Json::object({{"index", unused}, {"color", color}}) : color);
      ++unused;
    }
  }

  // Under the names that the drawn colours are stated with, by which the build pairs them.
  [[nodiscard]] model::Palette palette_for(const Variant& variant) const {
    model::Palette palette = model::palette_of(variant.colors);
    for (std::size_t n = 0; n < palette.entries.size(); ++n) palette.entries[n].name = base_.entries[n].name;
    return palette;
  }

  [[nodiscard]] bool pairs_by_position() const { return base_.entries.back().index == std::ssize(base_.entries) - 1; }

  // A file beside the ramp's other files if one of its patterns will find it there, or else a value in the project.
  void add(const Variant& variant) {
    const Files& files = pending_.files();
    const std::string& sibling =
        stated_.variants.empty() || stated_.variants.back().file.empty() ? base_.file : stated_.variants.back().file;
    const std::string extension = extension_like(path_of(sibling));
    const Path path = path_of(sibling).parent_path() / path_of(file_name_for(variant.name) + extension);

    const bool fits_a_file = !sibling.empty() && (pairs_by_position() || extension == ".gpl") && !files.exists(path);
    const std::string relative =
        text_of(files.absolute(path).lexically_relative(files.absolute(project_).parent_path()));
    const model::Patterns patterns = variant_patterns();
    const bool found = !patterns.empty() && model::selects(patterns, relative);
    if (fits_a_file && (found || patterns.empty())) {
      pending_.put(path, formats::encode_palette(palette_for(variant), text_of(path)));
      if (!found) add_member(variant.name, relative);
      return;
    }
    Json by_name = Json::object();
    for (const model::PaletteEntry& entry : palette_for(variant).entries)
      by_name.set(entry.name, model::hex_of(entry.color));
    add_member(variant.name, pairs_by_position() ? hex_list(variant.colors) : by_name);
  }

  [[nodiscard]] model::Patterns variant_patterns() const {
    model::Patterns patterns;
    for (const JsonPath& group : variant_groups()) {
      const std::string pattern = at(group).value_or(Json()).string;
      if (pattern.empty()) continue;
      const std::string sign = pattern.starts_with('!') ? "!" : "";
      const Path normal = path_of(pattern.substr(sign.size())).lexically_normal();
      patterns.push_back({sign + text_of(normal)});
      patterns.push_back({sign + text_of(normal / "**")});
    }
    return patterns;
  }

  void add_member(const std::string& name, const Json& value) {
    const std::vector<JsonPath> groups = variant_groups();
    for (const JsonPath& group : groups) {
      if (at(group).value_or(Json()).type == Json::Type::object) return splice(text_, group / name, value);
    }
    const JsonPath variants = ramp_path() / "variants";
    const std::optional<Json> present = at(variants);
    if (!present) return splice(text_, variants / name, value);
    if (present->type != Json::Type::array) splice(text_, variants, Json::array({*present}));
    splice(text_, variants / std::to_string(groups.size()) / name, value);
  }

  const Path& project_;
  std::string& text_;
  const model::Ramp& stated_;
  const Ramp& ramp_;
  PendingFiles& pending_;
  model::RampColors base_;
};

}  // namespace

Ramps ramps_of_project(const model::Project& project, const Pack& pack) {
  Ramps ramps = ramps_in(pack);
  for (const model::Ramp& stated : project.ramps) {
    Ramp* ramp = named(ramps, stated.name.text);
    if (ramp == nullptr) continue;
    std::vector<int> listed;
    for (const model::EntryLabel& label : stated.labels) listed.push_back(label.index);
    list_first(*ramp, listed);
    // A pattern may take in the file of the drawn colours as well; editing that would part it from the art.
    std::erase_if(ramp->variants, [&](const Variant& variant) {
      const model::RampColors* source = with_name(stated.variants, variant.name);
      return source != nullptr && !source->file.empty() && source->file == stated.base.file;
    });
  }
  return ramps;
}

void write_project_ramps(const Path& project, const Ramps& saved, const Ramps& edited, PendingFiles& pending) {
  const model::Project stated_project = project_in(pending.files(), pending.content(project), project);
  pending.change_text(project, [&](std::string text) {
    for (const Ramp& ramp : edited) {
      const model::Ramp* stated = with_name(stated_project.ramps, ramp.name);
      model::Ramp fresh;
      if (stated == nullptr && named(saved, ramp.name) == nullptr) {
        for (int entry = 0; entry < std::ssize(ramp.drawn); ++entry)
          fresh.base.entries.push_back({"", entry, ramp.drawn[entry]});
        splice(text, {"ramps", ramp.name, "colors"}, hex_list(ramp.drawn));
      }
      RampWriter(project, text, stated != nullptr ? *stated : fresh, ramp, pending).write(named(saved, ramp.name));
    }
    return text;
  });
}

Json ramps_json(const Ramps& ramps) {
  Json all = Json::object();
  for (const Ramp& ramp : ramps) {
    Json& json = all.set(ramp.name, Json::object({{"colors", hex_list(ramp.drawn)}, {"variants", Json::object()}}));
    for (const Variant& variant : ramp.variants) json.find("variants")->set(variant.name, hex_list(variant.colors));
    if (relabelled(nullptr, ramp)) json.set("entries", entries_json(ramp));
  }
  return all;
}

}  // namespace spritepipe::studio
