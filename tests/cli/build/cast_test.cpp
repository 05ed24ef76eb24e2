#include <cstring>
#include <set>

#include "build/pipeline.hpp"
#include "build/sources.hpp"
#include "packs/pack_bytes.hpp"
#include "support/hero_on_disk.hpp"

namespace spritepipe::testing {
namespace {

const Pack& cast() {
  static const Pack pack = [] {
    Diagnostics said;
    return build::build_pack(disk(), {.inputs = {text_of(repository_path("samples"))}}, said).value_or(Pack{});
  }();
  return pack;
}

model::Sprite cast_source(const std::string& name) {
  Diagnostics said;
  return build::load_source(disk(), {name, {repository_path("samples/cast/" + name + ".json")}}, said).sprites.front();
}

// The cast has no translucent pixel. Its layers are named for their slots.
model::Image flattened(const std::vector<model::Sprite>& files, const Texts& slots, int frame) {
  model::Image image(files[0].canvas.width, files[0].canvas.height);
  const auto paint = [&](const model::Cel* cel) {
    for (int y = 0; cel != nullptr && cel->image && y < cel->image->height; ++y) {
      for (int x = 0; x < cel->image->width; ++x) {
        if (cel->image->at(x, y).a != 0) image.at(cel->position.x + x, cel->position.y + y) = cel->image->at(x, y);
      }
    }
  };
  for (const std::string& slot : slots) {
    for (const model::Sprite& file : files) {
      for (const model::Layer& layer : file.layers) paint(layer.name == slot ? model::cel_at(layer, frame) : nullptr);
    }
  }
  return image;
}

bool same_bytes(const model::Image& first, const model::Image& second) {
  return std::memcmp(first.pixels.data(), second.pixels.data(), first.pixels.size() * sizeof(Color)) == 0;
}

TEST(Cast, BuildsWithNoWarningToTheSameBytesAndVerifies) {
  const Workspace workspace;
  const std::string folder = text_of(repository_path("samples"));
  ASSERT_EQ(run_spritepipe({"build", folder, "-o", "again.spak", "-j", "1"}).err, "");
  EXPECT_EQ(open_pack("again.spak").hash(), cast().hash());
  EXPECT_GT(cast().count(Kind::clip), 300U);
  EXPECT_EQ(run_spritepipe({"verify", "again.spak", folder + "/spritepipe.json"}).status, 0);
  expect_matches_schema("spritepipe", read_text(folder + "/spritepipe.json"));
}

TEST(Cast, ADressedCharacterIsItsSourceLayersFlattenedOnEveryFrame) {
  const Texts parts{"top/plate",   "bottom/silk",  "feet/boots", "hair/long",
                    "hat/leather", "weapon/sword", "shield/kite"};
  std::vector<model::Sprite> files{cast_source("body")};
  for (const std::string& name : parts) files.push_back(cast_source(name));
  Texts slots;
  for (const SlotId id : cast().body(cast().find<BodyId>("human")).slots) slots.emplace_back(cast().name(id));
  Character hero = dressed(cast(), parts, "human");
  DrawList list(cast());
  std::set<std::uint32_t> frames;
  for (const model::Clip& tag : files[0].clips) {
    ASSERT_EQ(play(cast(), hero, tag.name), Status::ok);
    const Playhead& playhead = hero.channels[0].playhead;
    for (int step = 0; step <= tag.to - tag.from; ++step) {
      const int frame = tag.direction == Direction::reverse ? tag.to - step : tag.from + step;
      ASSERT_TRUE(same_bytes(image_of(list, hero), flattened(files, slots, frame))) << tag.name << " " << frame;
      frames.insert(playhead.frame);
      advance(cast(), hero, playhead.step_end - playhead.time);
    }
  }
  EXPECT_EQ(std::ssize(frames), files[0].frame_count());
}

TEST(Cast, ThreeSetsInThreeVariantsGive81Outfits) {
  const std::vector<std::pair<std::string, std::string>> choices{
      {"plate", "metal/gilded"},    {"plate", "metal/obsidian"},    {"plate", "metal/copper"},
      {"leather", "leather/black"}, {"leather", "leather/oxblood"}, {"leather", "leather/buckskin"},
      {"silk", "cloth/crimson"},    {"silk", "cloth/jade"},         {"silk", "cloth/ivory"}};
  Character hero = dressed(cast(), {}, "human");
  DrawList list(cast());
  std::set<std::string> pictures;
  for (const auto& [top, top_colors] : choices) {
    for (const auto& [bottom, bottom_colors] : choices) {
      ASSERT_EQ(wear(cast(), hero, "top/" + top, top_colors), Status::ok);
      ASSERT_EQ(wear(cast(), hero, "bottom/" + bottom, bottom_colors), Status::ok);
      const model::Image image = image_of(list, hero);
      pictures.emplace(reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size() * sizeof(Color));
    }
  }
  EXPECT_EQ(pictures.size(), 81U);
}

}  // namespace
}  // namespace spritepipe::testing
