#include "bake/project/rig.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>

#include "core/tables.hpp"
#include "model/project_names.hpp"

namespace spritepipe::bake {
namespace {

void add_shipped_clips(Rig& rig, const Pack& pack, const record::Body& body, const std::string& file) {
  for (std::uint32_t i = body.views.first; i < body.views.end(); ++i) {
    const auto& view = detail::at<record::View>(pack, i);
    const ClipInfo clip = pack.clip(ClipId{view.clip});
    std::string name(pack.name(ClipId{view.clip}));
    if (name.empty()) name = model::last_component(pack.name(clip.sprite));
    if (rig.find_clip(name) != nullptr) continue;
    rig.clips.push_back({name, static_cast<int>(clip.to - clip.from + 1), view.first_pose, file,
                         static_cast<int>(clip.from), static_cast<int>(pack.sprite(clip.sprite).frame_count), 1});
  }
}

}  // namespace

const RigClip* Rig::find_clip(const std::string& name) const {
  const auto found = std::ranges::find(clips, name, &RigClip::name);
  return found == clips.end() ? nullptr : &*found;
}

std::optional<std::uint32_t> Rig::place_of(const std::string& slot) const {
  const auto found = std::find(slots.begin(), slots.end(), slot);
  return found == slots.end() ? std::nullopt : std::optional(static_cast<std::uint32_t>(found - slots.begin()));
}

void finish_rig(Rig& rig) {
  std::ranges::sort(rig.clips, {}, &RigClip::name);
  std::string described;
  for (const std::string& slot : rig.slots) described += fmt::format("slot {} {}\n", slot.size(), slot);
  for (RigClip& clip : rig.clips) {
    clip.first_pose = rig.pose_count;
    rig.pose_count += static_cast<std::uint32_t>(clip.frame_count);
    described += fmt::format("clip {} {} {}\n", clip.name.size(), clip.name, clip.frame_count);
  }
  rig.signature = XXH64(described.data(), described.size(), 0);
}

std::vector<Rig> rigs_of_pack(const Pack& pack, const std::string& file) {
  std::vector<Rig> rigs;
  for (std::uint32_t id = 0; id < pack.count(Kind::body); ++id) {
    const auto& body = detail::at<record::Body>(pack, id);
    auto rig = std::ranges::find(rigs, body.signature, &Rig::signature);
    if (rig == rigs.end()) {
      rig = rigs.insert(rig, Rig{.pose_count = body.pose_count, .signature = body.signature});
      for (const SlotId slot : pack.body(BodyId{id}).slots) rig->slots.emplace_back(pack.name(slot));
    }
    rig->bodies.emplace_back(pack.name(BodyId{id}));
    add_shipped_clips(*rig, pack, body, file);
  }
  std::erase_if(rigs, [](const Rig& rig) { return rig.clips.empty(); });
  return rigs;
}

}  // namespace spritepipe::bake
