#include "packs/page_data.hpp"

#include "base/lists.hpp"
#include "packs/atlas_json.hpp"
#include "packs/record_lists.hpp"

namespace spritepipe::packs {
namespace {

// The frames of one cycle, which the tags inside a clip can make more than its range and direction say.
Json cycle_json(const Pack& pack, ClipId clip) {
  const auto& timing = detail::at<record::Timing>(pack, detail::at<record::Clip>(pack, clip.index).timing);
  return Json::array(
      mapped(records_in<record::Step>(pack, timing.steps), [](record::Step step) { return Json(step.frame); }));
}

}  // namespace

Json page_data(const Pack& pack, const std::string& title) {
  const auto layers = records_in<record::Layer>(pack, {0, pack.count(Kind::layer)});
  Json data = atlas_json(pack, mapped(layers, &record::Layer::row), AtlasForm::compact);
  data.set("title", title);
  data.set("page", Json::object({{"width", pack.pages().width}, {"height", pack.pages().height}}));
  for (SpriteId id{0}; id.index < pack.count(Kind::sprite); ++id.index) {
    Json& sprite = data.find("sprites")->items[id.index];
    const std::uint32_t base_palette = detail::at<record::Sprite>(pack, id.index).base_palette;
    if (base_palette != record::none) sprite.set("basePalette", base_palette);
    Json& timeline = data.find("timelines")->items[static_cast<std::size_t>(sprite.find("timeline")->number)];
    for (ClipId clip = pack.sprite(id).first_clip; Json & listed : timeline.find("clips")->items) {
      if (listed.find("cycle") == nullptr) listed.set("cycle", cycle_json(pack, clip));
      ++clip.index;
    }
  }
  return data;
}

}  // namespace spritepipe::packs
