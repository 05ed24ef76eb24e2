#include "tools/verify/verify.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <thread>
#include <vector>

#include "bake/project/edits.hpp"
#include "bake/wardrobe/item_sheets.hpp"
#include "base/lists.hpp"
#include "base/parallel.hpp"
#include "build/plan.hpp"
#include "packs/stored_sprite.hpp"
#include "tools/verify/compare.hpp"

namespace spritepipe::tools::verify {
namespace {

class Verifier {
 public:
  Verifier(const Pack& pack, const std::string& file, const build::BuildPlan& plan)
      : pack_(pack), file_(file), plan_(plan), checked_(plan.source_count()) {}

  // Safe to call for different sources at once.
  void check(std::size_t source, model::Sprite art, Diagnostics& diagnostics) {
    const model::Cell* cell = plan_.cell_of(source);
    if (cell == nullptr) {
      for (const model::FrameEdit& edit : edits_of(art.name)) model::apply_frame_edit(art, edit);
      return report(art.name, art, check_sprite(art, checked_[source]), diagnostics);
    }
    // Each body has its own art as a sprite of its own.
    const auto of_body = [](const std::string& body) { return model::sheet_name({.bodies = {body}}); };
    for (const std::string& sheet :
         cell->item.empty() ? mapped(cell->bodies, of_body) : std::vector{model::sheet_name(*cell)}) {
      const std::vector<Microseconds> as_drawn = art.durations;
      take_edited_durations(sheet, art);
      report(sheet, art, check_cell(sheet, *cell, art, checked_[source]), diagnostics);
      art.durations = as_drawn;
    }
  }

  void report_unchecked(Diagnostics& diagnostics) const {
    std::vector<bool> seen(pack_.count(Kind::layer));
    for (const std::vector<LayerId>& layers : checked_) {
      for (const LayerId layer : layers) seen[layer.index] = true;
    }
    for (SpriteId id{0}; id.index < pack_.count(Kind::sprite); ++id.index) {
      const SpriteInfo info = pack_.sprite(id);
      std::vector<LayerId> unseen;
      for (std::uint32_t layer = 0; layer < info.layer_count; ++layer) {
        if (!seen[info.first_layer.index + layer]) unseen.push_back({info.first_layer.index + layer});
      }
      if (unseen.empty()) continue;
      const std::string layer =
          unseen.size() < info.layer_count ? fmt::format(", layer \"{}\"", pack_.name(unseen.front())) : "";
      diagnostics.error({.file = file_,
                         .place = fmt::format("sprite \"{}\"{}", pack_.name(id), layer),
                         .cause = "no source has it",
                         .hint = "build the pack again, or give all the inputs that it was built from"});
    }
  }

 private:
  [[nodiscard]] std::span<const model::FrameEdit> edits_of(const std::string& sprite) const {
    if (!plan_.project) return {};
    const auto found = plan_.project->project.edits.find(sprite);
    if (found == plan_.project->project.edits.end()) return {};
    return found->second.frames;
  }

  // A wardrobe's file is a stretch of the sheet whose frames the edits name.
  void take_edited_durations(const std::string& sheet, model::Sprite& file) const {
    const auto start_of = [&](const std::string& clip) {
      return clip.empty() ? 0 : static_cast<int>(pack_.clip(pack_.find_clip(sheet, clip)).from);
    };
    for (const model::FrameEdit& edit : edits_of(sheet)) {
      const int first = file.clips.empty() ? 0 : start_of(file.clips.front().name) - file.clips.front().from;
      const int frame = start_of(edit.clip) + edit.frame - first;
      if (edit.duration && frame >= 0 && frame < file.frame_count()) file.durations[frame] = *edit.duration;
    }
  }

  DrawList& list_of_this_thread() const {
    const std::scoped_lock lock(mutex_);
    return lists_.try_emplace(std::this_thread::get_id(), pack_).first->second;
  }

  std::optional<Mismatch> check_sprite(const model::Sprite& art, std::vector<LayerId>& checked) const {
    const SpriteId id = pack_.find<SpriteId>(art.name);
    if (!id) return Mismatch{"", "it is not in the pack"};
    append(checked, packs::layers_of(pack_, {id}));
    std::optional<Mismatch> mismatch = compare_facts(pack_, id, art);
    return mismatch ? mismatch : compare_pixels(list_of_this_thread(), id, art);
  }

  std::optional<Mismatch> check_cell(const std::string& sheet, const model::Cell& cell, const model::Sprite& art,
                                     std::vector<LayerId>& checked) const {
    const SpriteId id = pack_.find<SpriteId>(sheet);
    if (!id) return Mismatch{"", "it is not in the pack"};
    const std::size_t before = checked.size();
    const std::optional<Mismatch> mismatch = compare_with_sheet(list_of_this_thread(), id, cell.color, art, checked);
    const bool lacks_the_color = checked.size() == before;
    const std::string item = cell.item.empty() ? sheet + "/body" : cell.item;
    const bool was_dropped =
        lacks_the_color && plan_.project &&
        bake::missing_color_rule(plan_.project->project.part_rules, item) == model::MissingColor::drop;
    return was_dropped ? std::nullopt : mismatch;
  }

  void report(const std::string& sprite, const model::Sprite& art, const std::optional<Mismatch>& mismatch,
              Diagnostics& diagnostics) const {
    if (!mismatch) return;
    diagnostics.error(
        {.file = file_,
         .place = fmt::format("sprite \"{}\"{}{}", sprite, mismatch->place.empty() ? "" : ", ", mismatch->place),
         .cause = mismatch->cause,
         .hint = fmt::format("build the pack again from {}, or give the flags that it was built with", art.file)});
  }

  mutable std::mutex mutex_;
  mutable std::map<std::thread::id, DrawList> lists_;
  const Pack& pack_;
  const std::string& file_;
  const build::BuildPlan& plan_;
  std::vector<std::vector<LayerId>> checked_;  // For each source, the pack's layers that it was compared with.
};

std::vector<model::Sprite> sprites_to_check(const Files& files, const build::BuildPlan& plan, std::size_t source,
                                            bool keep_going, Diagnostics& diagnostics) {
  try {
    return load_planned(files, plan, source, diagnostics).sprites;
  } catch (const Failure& failure) {
    Diagnostics fault;
    fault.error(failure.diagnostic());
    diagnostics.append(keep_going ? build::with_errors_forgiven(fault) : fault);
    return {};
  }
}

}  // namespace

void verify_pack(const Files& files, const Pack& pack, const std::string& file, const model::BuildRequest& sources,
                 Diagnostics& diagnostics) {
  build::Dependencies dependencies;
  const build::BuildPlan plan = build::plan_build(files, sources, dependencies, diagnostics);
  const Pack unshifted = plan.project ? bake::without_pivot_shifts(plan.project->project, pack) : pack;
  Verifier verifier(unshifted, file, plan);
  for_each_in_parallel(plan.source_count(), sources.jobs, diagnostics, [&](std::size_t source, Diagnostics& own) {
    for (model::Sprite& sprite : sprites_to_check(files, plan, source, sources.keep_going, own))
      verifier.check(source, std::move(sprite), own);
  });
  if (!diagnostics.failed()) verifier.report_unchecked(diagnostics);
}

}  // namespace spritepipe::tools::verify
