#include <array>
#include <string>
#include <vector>

#include "packs/pack_bytes.hpp"
#include "tools/report/report.hpp"

namespace spritepipe::tools::report {
namespace {

Json json_list(const std::vector<std::string>& texts) { return Json::array({texts.begin(), texts.end()}); }

Json part_json(const bake::PartBudget& part, const bake::Rig& rig) {
  constexpr std::array fits{"error", "hide", "hold", "stretch"};
  Json clips = Json::array();
  for (std::size_t i = 0; i < rig.clips.size(); ++i) {
    const bake::ClipBudget& clip = part.clips[i];
    clips.push(Json::object({{"name", rig.clips[i].name},
                             {"drawn", clip.frames.drawn},
                             {"blank", clip.frames.blank},
                             {"missing", clip.frames.missing},
                             {"fit", clip.fit ? fits.at(static_cast<std::size_t>(*clip.fit)) : "exact"}}));
  }
  return Json::object({{"name", part.name},
                       {"slot", part.slot},
                       {"files", json_list(part.files)},
                       {"drawnClips", part.drawn_clips},
                       {"drawnFrames", part.frames.drawn},
                       {"blankFrames", part.frames.blank},
                       {"missingFrames", part.frames.missing},
                       {"pictures", part.pictures},
                       {"variants", part.variants},
                       {"bytes", part.bytes},
                       {"sharesWith", part.shares_with.empty() ? Json() : Json(part.shares_with)},
                       {"clips", clips}});
}

Json wardrobe_json(const bake::WardrobeBudget& wardrobe) {
  Json clips = Json::array();
  for (std::size_t i = 0; i < wardrobe.rig.clips.size(); ++i) {
    const bake::RigClip& clip = wardrobe.rig.clips[i];
    clips.push(Json::object({{"name", clip.name},
                             {"frames", clip.frame_count},
                             {"uses", clip.uses},
                             {"parts", wardrobe.parts_drawn_in(i)}}));
  }
  Json parts = Json::array();
  for (const bake::PartBudget& part : wardrobe.parts) parts.push(part_json(part, wardrobe.rig));
  return Json::object({{"bodies", json_list(wardrobe.rig.bodies)}, {"clips", clips}, {"parts", parts}});
}

}  // namespace

Json report_json(const Report& report) {
  const auto& [pack, wardrobes] = report;
  Json root =
      Json::object({{"packBytes", packs::file_bytes(pack).size()}, {"textureBytes", packs::texture_bytes(pack)}});
  Json& list = root.set("wardrobes", Json::array());
  for (const bake::WardrobeBudget& wardrobe : wardrobes) list.push(wardrobe_json(wardrobe));
  return root;
}

}  // namespace spritepipe::tools::report
