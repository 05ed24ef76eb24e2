#include "bench/wardrobe.hpp"

#include <fmt/format.h>
#include <stb_image.h>

#include <algorithm>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <array>
#include "formats/image/image_writer.hpp"
#include "packs/stored_sprite.hpp"
#include "support/workspace.hpp"

namespace spritepipe::bench {
namespace {

struct SheetShape {
  int columns = 0;
  int first_frame = 0;
  int frames = 0;
};

model::Image grid_sheet(const Palettes& palettes, SpriteId sprite, PaletteId palette, SheetShape shape) {
  DrawList list(palettes);
  const SpriteInfo info = list.pack().sprite(sprite);
  for (int cell = 0; cell < shape.frames; ++cell) {
    const Point pivot{cell % shape.columns * info.canvas.width + info.pivot.x,
                      cell / shape.columns * info.canvas.height + info.pivot.y};
    list.add(sprite, shape.first_frame + cell, {static_cast<float>(pivot.x), static_cast<float>(pivot.y)},
             {.palettes = {&palette, 1}});
  }
  return packs::drawn_area(
      list, {0, 0, shape.columns * info.canvas.width, ((shape.frames - 1) / shape.columns + 1) * info.canvas.height});
}

Pack sample_cast() { return baked(testing::repository_path("samples/cast")); }

}  // namespace

std::string write_wardrobe(const Path& folder, int variants, Filing filing) {
  const Pack cast = sample_cast();
  Palettes palettes(cast);
  for (int variant = 0; variant < variants; ++variant) {
    const auto channel = [variant](int step) { return static_cast<std::uint8_t>(variant * step); };
    const PaletteId palette = *palettes.create({.overlay = {channel(97), channel(53), channel(191), channel(9)}});
    for (SpriteId sprite{0}; sprite.index < cast.count(Kind::sprite); ++sprite.index) {
      const auto write = [&](const std::string& name, SheetShape shape) {
        testing::write_file(folder / fmt::format("{}/{}.png", cast.name(sprite), name),
                            formats::encode_png(grid_sheet(palettes, sprite, palette, shape)));
      };
      const auto frames = static_cast<int>(cast.sprite(sprite).frame_count);
      if (filing == Filing::whole) write(std::to_string(variant), {13, 0, frames});
      constexpr std::array animations{"idle", "walk", "run", "jump", "climb", "slash", "sit", "swing"};
      for (int number = 0; filing == Filing::by_animation && number < std::ssize(animations); ++number)
        write(fmt::format("{}/{}", variant, animations.at(number)), {5, number * 20, 20});
    }
  }
  const Size cell = cast.sprite({0}).canvas;
  return fmt::format("{}x{}", cell.width, cell.height);
}

Pack six_part_cast() {
  const testing::Workspace workspace;
  write_wardrobe(".", 1);
  const Pack cast = sample_cast();
  const model::Sprite body = packs::stored_sprite(cast, cast.find<SpriteId>("body"));
  Json clips = Json::object();
  for (const model::Clip& clip : body.clips) {
    if (clip.repeat != 0) continue;
    Json& added =
        clips.set(clip.name, Json::object({{"from", clip.from}, {"to", clip.to}, {"duration", Json::array()}}));
    for (int frame = clip.from; frame <= clip.to; ++frame)
      added.find("duration")->push(body.durations[frame].count() / 1000);
  }
  testing::write_text("spritepipe.json", fmt::format(R"({{
    "sources": {{"files": ["body/*", "bottom/*/*", "feet/*/*", "top/*/*", "hair/*/*", "weapon/*/*"], "grid": [{}, {}]}},
    "clips": {},
    "bodies": {{"human": {{"sprites": "body/0", "slots": ["body", "bottom", "feet", "top", "hair", "weapon"]}}}}}})",
                                                     body.canvas.width, body.canvas.height, json_text(clips)));
  return baked("spritepipe.json");
}

Sheets::Sheets(const Options& options) : folder(options.folder), grid(options.grid.empty() ? "64x64" : options.grid) {
  if (folder.empty()) {
    folder = "wardrobe";
    grid = write_wardrobe(folder, 10);
  }
  files = files_below(path_of(folder), ".png");
  require(!files.empty(), folder + " holds no PNG");
}

double Sheets::yardstick(int rounds) const {
#ifdef __GLIBC__
  // Freed memory is kept, so that this times decoding and not page faults.
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, 1 << 30);
#endif
  const auto decode_all = [this] {
    for (const Path& file : files) {
      Size size;
      stbi_uc* pixels = stbi_load(file.c_str(), &size.width, &size.height, nullptr, 4);
      require(pixels != nullptr, "stb_image cannot read " + file.string());
      stbi_image_free(pixels);
    }
  };
  return race(rounds, {decode_all})[0];
}

std::vector<Color> pixels_of(const Path& file) {
  Size size;
  stbi_uc* bytes = stbi_load(file.c_str(), &size.width, &size.height, nullptr, 4);
  require(bytes != nullptr, "stb_image cannot read " + file.string());
  const auto* first = reinterpret_cast<const Color*>(bytes);
  std::vector<Color> pixels(first, first + static_cast<std::ptrdiff_t>(size.width) * size.height);
  stbi_image_free(bytes);
  return pixels;
}

std::vector<Path> files_below(const Path& folder, const std::string& extension) {
  std::vector<Path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (extension_of(entry.path()) == extension) files.push_back(entry.path());
  }
  std::sort(files.begin(), files.end());
  return files;
}

}  // namespace spritepipe::bench
