#include "formats/sheet/read_export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/path.hpp"
#include "base/unicode.hpp"
#include "formats/image/image_file.hpp"
#include "formats/sheet/assemble.hpp"
#include "formats/sheet/sparrow.hpp"
#include "model/keep_frames.hpp"
#include "model/naming.hpp"

namespace spritepipe::formats {
namespace {

[[noreturn]] void refuse_missing_sheet(const sheet::SheetData& data, const sheet::Page& page) {
  const std::string usual = text_of(path_of(page.file).filename().replace_extension(".png"));
  const char* key = data.list_name == std::string_view("frames") ? "meta.image" : "imagePath";
  throw Failure({.file = page.file,
                 .place = key,
                 .cause = page.image.empty()
                              ? fmt::format("no sheet is named, and there is no {} beside this file", usual)
                              : fmt::format("the sheet \"{}\" is missing", page.image),
                 .hint = fmt::format("put the sheet beside this file as {}, or give its path in {}", usual, key)});
}

void warn_of_ownerless_cel_data(const sheet::SheetData& data, const std::vector<sheet::SpriteRuns>& sources,
                                Diagnostics& diagnostics) {
  if (sources.size() < 2 || sources.front().runs.front().layer) return;
  for (const sheet::ListedLayer& layer : data.layers) {
    const auto has_no_text = [](const sheet::CelNote& cel) { return cel.user_data.text.empty(); };
    if (std::ranges::all_of(layer.cels, has_no_text)) continue;
    diagnostics.warn(data.about(
        "meta.layers",
        fmt::format(
            "the export holds {} sprites and does not say whose layer \"{}\" is, so its cels' user data is left out",
            sources.size(), layer.path.back()),
        "export each sprite by itself, or with --split-layers"));
  }
}

// Spares a plain export a second parsing, on one thread, just to learn its image's name.
std::optional<std::string> plainly_named_image(std::string_view text) {
  constexpr std::string_view key = "\"image\": \"";
  const std::size_t start = text.find(key);
  if (start == std::string_view::npos || text.find("\"spriteSourceSize\"") == std::string_view::npos ||
      text.find("\"frames\"") == std::string_view::npos || text.find("\"image\"") != text.rfind("\"image\"") ||
      text.find("\"related_multi_packs\"") != std::string_view::npos) {
    return std::nullopt;
  }
  const std::string_view rest = text.substr(start + key.size());
  const std::size_t end = rest.find_first_of("\"\\");
  return end != std::string_view::npos && rest[end] == '"' ? std::optional(std::string(rest.substr(0, end)))
                                                           : std::nullopt;
}

sheet::SheetData read_one_file(const NamedBytes& content, Diagnostics& diagnostics) {
  const std::string text = decoded_text(content.content, content.file, diagnostics);
  const bool is_xml = extension_of(path_of(content.file)) == ".xml" || sheet::is_sparrow_atlas(text);
  if (is_xml) return sheet::read_sparrow_atlas(text, content.file);
  return sheet::read_sheet_data(sheet::parse_export(text, content.file), diagnostics);
}

// The files of a multi-pack are one atlas: an animation's frames may lie on any of their sheets.
void add_linked_files(sheet::SheetData& data, const ExportFiles& others, Diagnostics& diagnostics) {
  std::set<std::string> seen{data.file};
  std::set<std::string> animations;
  for (const sheet::ListedAnimation& animation : data.animations) animations.insert(animation.name);
  for (std::size_t next = 0; next < data.linked.size(); ++next) {
    const Name link = data.linked[next];
    const std::optional<NamedBytes> found = others.linked(link.origin.file, link.text);
    if (!found) {
      diagnostics.warn(
          link.origin.says(fmt::format("\"{}\" is missing, so the atlas lacks the frames on that sheet", link.text),
                           "put all the files of a multi-pack in one folder"));
    }
    if (!found || !seen.insert(found->file).second) continue;
    sheet::SheetData more = read_one_file(*found, diagnostics);
    for (sheet::Entry& entry : more.entries) entry.page += data.pages.size();
    append(data.entries, more.entries);
    append(data.pages, more.pages);
    append(data.linked, more.linked);
    for (const sheet::ListedAnimation& animation : more.animations) {
      if (animations.insert(animation.name).second) data.animations.push_back(animation);
    }
  }
}

std::vector<sheet::SheetImage> read_sheets(const sheet::SheetData& data, const ExportFiles& others) {
  std::vector<sheet::SheetImage> sheets;
  std::int64_t sheet_pixels = 0;
  for (const sheet::Page& page : data.pages) {
    const std::optional<NamedBytes> found = others.sheet(page.file, page.image);
    if (!found) refuse_missing_sheet(data, page);
    sheets.push_back({found->file, decode_image(found->content, found->file)});
    sheet_pixels += std::ssize(sheets.back().image.pixels);
    limits::check(sheet_pixels, limits::sheet_pixels, "pixels in all sheets", data.file);
  }
  return sheets;
}

/// Collects an export's sprites under their titles.
class TitledSprites {
 public:
  void add(model::Sprite sprite, const std::string& title) {
    frames_ += sprite.frame_count();
    limits::check(frames_, limits::cels, "frames in all sprites", sprite.file);
    sprite.name = title.empty() ? std::to_string(sprites_.size()) : title;
    sprites_.push_back(std::move(sprite));
  }

  std::vector<model::Sprite> named_below(const std::string& name) && {
    for (model::Sprite& sprite : sprites_) sprite.name = sprites_.size() == 1 ? name : name + "/" + sprite.name;
    model::make_names_unique(sprites_);
    return std::move(sprites_);
  }

 private:
  std::vector<model::Sprite> sprites_;
  std::int64_t frames_ = 0;
};

TitledSprites packed_sprites(const sheet::SheetData& data, const model::ImportOptions& options, sheet::Cutter& cutter,
                             Diagnostics& diagnostics) {
  const std::vector<sheet::PackedGroup> groups = sheet::packed_groups(data, diagnostics);
  TitledSprites sprites;
  for (const sheet::PackedGroup& group : groups) {
    model::Sprite sprite = sheet::assemble(data, group, options, cutter, diagnostics);
    // A lone sprite is named after the file, so a clip keeps the animation's name.
    if (groups.size() == 1 && group.is_listed && !group.title.empty())
      sprite.clips = {{group.title, 0, sprite.frame_count() - 1}};
    sprites.add(std::move(sprite), group.title);
  }
  return sprites;
}

// People add PixiJS's list to an editor's export, whose entries are then the frames.
void add_listed_clips(const sheet::SheetData& data, model::Sprite& sprite, Diagnostics& diagnostics) {
  if (data.animations.empty()) return;
  if (sprite.frame_count() != std::ssize(data.entries)) {
    return diagnostics.warn(data.about(
        "animations", "they are left out, since the entries are not the frames of one sprite", "use tags instead"));
  }
  const std::vector<std::string> tags = mapped(sprite.clips, &model::Clip::name);
  for (const sheet::PackedGroup& group : sheet::listed_groups(data, diagnostics)) {
    if (group.title.empty() || contains(tags, group.title)) continue;
    const int from = model::range_showing(sprite, {group.entries.begin(), group.entries.end()});
    sprite.clips.push_back({group.title, from, from + static_cast<int>(group.entries.size()) - 1});
  }
  model::make_names_unique(sprite.clips);
}

TitledSprites editors_sprites(const sheet::SheetData& data, const model::ImportOptions& options, sheet::Cutter& cutter,
                              Diagnostics& diagnostics) {
  const std::vector<sheet::SpriteRuns> sources = sheet::split_into_sprites(data, diagnostics);
  warn_of_ownerless_cel_data(data, sources, diagnostics);
  TitledSprites sprites;
  for (const sheet::SpriteRuns& source : sources) {
    model::Sprite sprite = sheet::assemble(data, source, sources.size() == 1, options, cutter, diagnostics);
    if (sources.size() == 1) add_listed_clips(data, sprite, diagnostics);
    sprites.add(std::move(sprite), source.title);
  }
  return sprites;
}

}  // namespace

ExportOutline outline_of_export(ByteView content) {
  const std::string text = peeked_text(content);
  if (const std::optional<std::string> image = plainly_named_image(text))
    return {.is_export = true, .images = {*image}};
  const bool is_xml = sheet::is_sparrow_atlas(text);
  try {
    if (is_xml) return {.is_export = true, .images = {sheet::read_sparrow_atlas(text, {}).pages.front().image}};
    const Field root = sheet::parse_export(text, {});
    if (!sheet::is_export(root)) return {};
    return {.is_export = true,
            .images = mapped(sheet::read_pages(root), &sheet::Page::image),
            .linked = mapped(sheet::read_linked_files(root), &Name::text)};
  } catch (const Failure&) {
    const bool has_entries =
        is_xml ? text.find("<SubTexture") != std::string::npos
               : text.find("\"frames\"") != std::string::npos && text.find("\"frame\"") != std::string::npos;
    return {.is_export = has_entries, .is_broken = true, .images = {""}};
  }
}

std::vector<model::Sprite> read_export(const NamedBytes& content, const ExportFiles& others, const std::string& name,
                                       const model::ImportOptions& options, Diagnostics& diagnostics) {
  sheet::SheetData data = read_one_file(content, diagnostics);
  add_linked_files(data, others, diagnostics);
  sheet::Cutter cutter(data, read_sheets(data, others), diagnostics);
  TitledSprites sprites = data.is_packed() ? packed_sprites(data, options, cutter, diagnostics)
                                           : editors_sprites(data, options, cutter, diagnostics);
  return std::move(sprites).named_below(name);
}

}  // namespace spritepipe::formats
