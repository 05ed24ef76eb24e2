#include "tools/init/guess_wardrobe.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/figures.hpp"
#include "base/lists.hpp"
#include "model/project_names.hpp"
#include "tools/init/guess_items.hpp"
#include "tools/init/usual_names.hpp"

namespace spritepipe::tools::init {
namespace {

int rows_of(const model::Sprite& sheet) {
  return sheet.grid_columns == 0 ? 1 : sheet.frame_count() / sheet.grid_columns;
}

std::string body_of(const LabelledPath& path) {
  const std::string_view named = path.text_of(Role::body);
  return std::string(named.empty() ? path.text_of(Role::item) : short_body_name(named));
}

// The orders in which most sheets have their rows.
std::vector<std::string> usual_facings(int rows) {
  if (rows == 2) return {"right", "left"};
  if (rows == 3) return {"down", "right", "up"};
  if (rows == 4) return {"up", "left", "down", "right"};
  if (rows == 8) return {"down", "down_right", "right", "up_right", "up", "up_left", "left", "down_left"};
  return {};
}

class WardrobeGuesser {
 public:
  WardrobeGuesser(const FolderScan& scan, const std::vector<LabelledPath>& paths, std::string folder)
      : scan_(scan), paths_(paths), folder_(std::move(folder)) {
    for (const LabelledPath& path : paths) {
      if (path.is_body_art && !path.text_of(Role::clip).empty()) by_clip_ = true;
    }
    for (const LabelledPath& path : paths) {
      const bool has_frames = by_clip_ ? !path.text_of(Role::clip).empty() : path.art->sprite.frame_count() > 1;
      if (!path.is_body_art || !has_frames) continue;
      body_sheets_.try_emplace(path.text_of(Role::clip), path.art);
      if (by_clip_) rows_ = std::max(rows_, rows_of(path.art->sprite));
    }
    for (const LabelledPath& path : paths) {
      if (const int scale = scale_of(path); scale > 0) want(path, scale);
    }
  }

  // Bodies with several layers are left to their layers' names, and "hair/red" is as good a part as a colour.
  [[nodiscard]] bool is_worth_paths() const {
    const auto says_more = [](const WantedFile& file) {
      const LabelledPath& path = *file.path;
      const bool has_colors =
          !path.text_of(Role::color).empty() && std::ranges::count(path.segments, Role::item, &Segment::role) > 1;
      return !path.is_body_art && (has_colors || !path.text_of(Role::body).empty());
    };
    const auto is_layered = [](const auto& entry) { return entry.second->layers.size() > 1; };
    const bool has_rows = !usual_facings(rows_).empty();
    return !bodies_.empty() && std::ranges::none_of(body_sheets_, is_layered) && (has_rows || rows_ == 1) &&
           (has_rows || std::ranges::any_of(files_, says_more));
  }

  void write(Draft& draft) {
    const std::vector<GuessedPath> patterns = patterns_for(files_, bodies_, aliases_);
    drop_unfit_copies();
    write_reading_keys(draft);
    Json& wardrobe = draft.section("wardrobe");
    wardrobe.set("paths", Json::array(mapped(patterns, [&](const GuessedPath& path) { return entry_of(path); })));
    draft.comments["wardrobe.paths"] = {
        fmt::format("Guessed from {}. A name is a {{color}} where its neighbours are one drawing in other colours.",
                    counted(files_.size(), "file")),
        "Where two paths fit a file, the later one counts."};
    write_aliases(wardrobe);
    write_leftovers(draft);
    guess_items(files_, bodies_, draft);
  }

 private:
  // 0 for a file that cannot be worn.
  [[nodiscard]] int scale_of(const LabelledPath& path) const {
    const auto found = body_sheets_.find(path.text_of(Role::clip));
    if (found == body_sheets_.end() || path.text_of(Role::item).empty()) return 0;
    const model::Sprite& sprite = path.art->sprite;
    const model::Sprite& body = found->second->sprite;
    if (!by_clip_) return &sprite == &body || animates_with(sprite, body) ? 1 : 0;
    const int scale = rows_of(sprite) / rows_of(body);
    const bool is_larger = scale > 1 && rows_of(sprite) == scale * rows_of(body) && !path.is_body_art &&
                           sprite.grid_columns == scale * body.grid_columns;
    if (is_larger) return scale;
    return rows_of(sprite) == rows_ || rows_of(sprite) == 1 ? 1 : 0;
  }

  void want(const LabelledPath& path, int scale) {
    files_.push_back({&path, scale});
    if (path.is_body_art && !contains(bodies_, body_of(path))) bodies_.push_back(body_of(path));
    if (path.is_body_art) add_alias(model::Capture::body, body_of(path), path.text_of(Role::body));
    add_alias(model::Capture::piece, piece_named(path.text_of(Role::piece)), path.text_of(Role::piece));
  }

  void add_alias(model::Capture capture, const std::string& name, std::string_view spelling) {
    if (spelling.empty() || !spellings_.insert(spelling).second || model::is_spelling_of(spelling, name)) return;
    const auto is_it = [&](const model::Alias& alias) { return alias.capture == capture && alias.name.text == name; };
    auto alias = std::ranges::find_if(aliases_, is_it);
    if (alias == aliases_.end()) alias = aliases_.insert(alias, {capture, {name}});
    alias->spellings.push_back({as_pattern(spelling)});
  }

  // A cell of the table has one file, and the colours of an animation have one number of frames: the commonest.
  void drop_unfit_copies() {
    const auto key_of = [](const model::Cell& cell) { return model::sheet_name(cell) + "\n" + cell.clip; };
    std::erase_if(files_, [](const WantedFile& file) { return file.cell.item.empty() && file.cell.bodies.empty(); });
    std::map<std::string, std::map<int, int>> votes;
    for (const WantedFile& file : files_) ++votes[key_of(file.cell)][file.path->art->sprite.frame_count()];
    std::set<std::string> filled;
    std::erase_if(files_, [&](const WantedFile& file) {
      const std::map<int, int>& counts = votes[key_of(file.cell)];
      const int usual = std::ranges::max_element(counts, {}, &std::pair<const int, int>::second)->first;
      return file.path->art->sprite.frame_count() != usual ||
             !filled.insert(key_of(file.cell) + "\n" + file.cell.color).second;
    });
  }

  // The grid, the layout and the filters are as for plain sources.
  void write_reading_keys(Draft& draft) const {
    Json plain = Json::object();
    guess_sources(scan_, by_clip_ ? nullptr : body_sheets_.begin()->second, plain);
    Json wardrobe = plain.find("sources")->items.front();
    if (wardrobe.type != Json::Type::object) wardrobe = Json::object();
    std::erase_if(wardrobe.items, [](const Json& member) { return member.key == "files"; });
    if (!folder_.empty()) wardrobe.set("folder", folder_.substr(0, folder_.size() - 1));
    if (const std::vector<std::string> facings = usual_facings(rows_); !facings.empty()) {
      wardrobe.set("facings", Json::array({facings.begin(), facings.end()}));
      draft.comments["wardrobe.facings"] = {"Which way each row faces, from the top. This is only the usual order."};
      draft.questions.push_back(
          fmt::format(R"(Do the rows face {}, from the top? If not, reorder "facings".)", fmt::join(facings, ", ")));
    }
    draft.project.set("wardrobe", wardrobe);
    if (const Json* layouts = plain.find("layouts")) draft.project.set("layouts", *layouts);
  }

  [[nodiscard]] Json entry_of(const GuessedPath& path) const {
    Json entry = Json::object({{"path", path.pattern}});
    if (!path.body.empty()) entry.set("body", path.body);
    if (const auto& grid = scan_.options.grid; grid && path.scale > 1)
      entry.set("grid", Json::array({grid->cell.width * path.scale, grid->cell.height * path.scale}));
    return entry.items.size() == 1 ? Json(path.pattern) : entry;
  }

  void write_aliases(Json& wardrobe) const {
    Json names = Json::object();
    for (const model::Alias& alias : aliases_) {
      const std::string_view capture = model::capture_words[static_cast<std::size_t>(alias.capture)];
      Json& of_capture = names.find(capture) != nullptr ? *names.find(capture) : names.set(capture, Json::object());
      of_capture.set(alias.name.text,
                     Json::array(mapped(alias.spellings, [](const Name& name) { return Json(name.text); })));
    }
    if (!names.items.empty()) wardrobe.set("names", names);
  }

  // Art in folders of its own, such as icons, stays as plain sprites. Among the items it would be taken for a part.
  void write_leftovers(Draft& draft) const {
    const auto file_of = [&](const std::string& file) {
      return text_of(path_of(file).lexically_relative(scan_.folder));
    };
    const auto top_of = [](std::string_view name) { return name.substr(0, name.find('/')); };
    std::set<const LabelledPath*> taken;
    std::set<std::string_view> tops;
    for (const WantedFile& file : files_) {
      taken.insert(file.path);
      tops.insert(top_of(file.path->name));
    }
    std::vector<std::string> worn;
    std::vector<std::string> plain;
    std::vector<std::string> left = mapped(scan_.unread, file_of);
    for (const LabelledPath& path : paths_) {
      const bool lies_apart = !tops.contains(top_of(path.name));
      (taken.contains(&path) ? worn : lies_apart ? plain : left).push_back(file_of(path.art->sprite.file));
    }
    const auto as_json = [](const std::vector<std::string>& list) { return Json::array({list.begin(), list.end()}); };
    if (!plain.empty()) {
      std::vector<std::string> others = worn;
      append(others, left);
      Json entry = Json::object({{"files", as_json(patterns_naming(plain, others))}});
      if (const Json* grid = draft.section("wardrobe").find("grid")) entry.set("grid", *grid);
      draft.project.set("sources", entry);
      draft.comments["sources"] = {"Plain sprites, which no body wears."};
    }
    if (!left.empty()) {
      draft.comments["wardrobe.ignore"] = {fmt::format(
          "Left out: {} that cannot be read, or lack the body's animations or frames.", counted(left.size(), "file"))};
    }
    append(left, plain);
    const std::vector<std::string> ignored = patterns_naming(within_folder(left), within_folder(worn));
    if (!ignored.empty()) draft.section("wardrobe").set("ignore", as_json(ignored));
  }

  [[nodiscard]] std::vector<std::string> within_folder(std::vector<std::string> files) const {
    std::erase_if(files, [&](const std::string& file) { return !file.starts_with(folder_); });
    for (std::string& file : files) file.erase(0, folder_.size());
    return files;
  }

  const FolderScan& scan_;
  const std::vector<LabelledPath>& paths_;
  std::string folder_;                                                  // Empty, or with a slash at its end.
  bool by_clip_ = false;                                                // Each file is one animation.
  int rows_ = 1;                                                        // Of such a file.
  std::map<std::string_view, const bake::IndexedSprite*> body_sheets_;  // By clip.
  std::vector<WantedFile> files_;
  std::vector<std::string> bodies_;
  std::vector<model::Alias> aliases_;
  std::set<std::string_view> spellings_;
};

}  // namespace

std::optional<Draft> guess_wardrobe(const FolderScan& scan, Draft draft) {
  if (scan.options.sequences) return std::nullopt;
  const std::string folder = wardrobe_folder(scan.sprites);
  const std::vector<LabelledPath> paths = label_paths(scan.sprites, folder);
  WardrobeGuesser guesser(scan, paths, folder);
  if (!guesser.is_worth_paths()) return std::nullopt;
  guesser.write(draft);
  return draft;
}

void excuse_wardrobe(const bake::BakedProject& baked, Draft& draft) {
  std::set<std::string> lacking;
  std::set<std::string> uneven;
  for (const bake::Wardrobe& wardrobe : baked.wardrobes) {
    for (const bake::BoundPart& part : wardrobe.parts) {
      for (std::size_t clip = 0; clip < part.cover.size() && part.art.owner.empty(); ++clip) {
        const bake::ClipCover& cover = part.cover[clip];
        if (cover.lacking) lacking.insert(part.art.name);
        if (cover.frames != 0 && cover.frames != wardrobe.rig.clips[clip].frame_count) uneven.insert(part.art.name);
      }
    }
  }
  if (!lacking.empty()) {
    add_general_rule(draft, "missingClip", "hide",
                     fmt::format("Items are hidden in the animations that they lack, as \"{}\" is.", *lacking.begin()));
  }
  if (!uneven.empty()) {
    add_general_rule(draft, "otherFrameCount", "stretch",
                     fmt::format("Some have other numbers of frames than the body, such as \"{}\".", *uneven.begin()));
  }
}

}  // namespace spritepipe::tools::init
