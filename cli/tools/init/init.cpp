#include "tools/init/init.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "build/embedded_files.hpp"
#include "build/pipeline.hpp"
#include "tools/init/folder_scan.hpp"
#include "tools/init/guess_characters.hpp"
#include "tools/init/guess_wardrobe.hpp"

namespace spritepipe::tools::init {
namespace {

struct Trial {
  std::optional<Pack> pack;
  bake::BakedProject baked;
  Diagnostic objection{};  // Its first error.
};

Trial try_project(const Files& files, const Json& project, const Path& path, int jobs) {
  build::Pipeline pipeline(
      files, {.inputs = {text_of(path)}, .jobs = jobs, .project_text = json_text(project), .hide_misfits = true});
  Trial trial;
  Diagnostics said;
  trial.pack = pipeline.run(said);
  const auto error = std::ranges::find(said.items(), Severity::error, &Diagnostic::severity);
  if (error != said.items().end()) trial.objection = *error;
  trial.baked = pipeline.baked();
  return trial;
}

void add_rules_for_misfits(const bake::BakedProject& baked, Json& project, Diagnostics& diagnostics) {
  for (const bake::Wardrobe& wardrobe : baked.wardrobes) {
    for (const bake::BoundPart& part : wardrobe.parts) {
      Json rule = Json::object();
      std::string misfits;
      for (std::size_t i = 0; i < part.cover.size(); ++i) {
        const bake::ClipCover& cover = part.cover[i];
        const bool hidden = cover.lacking && cover.filled == model::Mismatch::error;
        const bool stretched = cover.frames != 0 && cover.frames != wardrobe.rig.clips[i].frame_count;
        if (hidden) rule.set("missingClip", "hide");
        if (stretched) rule.set("otherFrameCount", "stretch");
        if (hidden || stretched) {
          misfits += fmt::format("{}{} in \"{}\"", misfits.empty() ? "" : ", ", hidden ? "hidden" : "stretched",
                                 wardrobe.rig.clips[i].name);
        }
      }
      if (rule.items.empty()) continue;
      Json& rules = project.find("parts") != nullptr ? *project.find("parts") : project.set("parts", Json::object());
      if (const Json* earlier = rules.find(part.art.name)) rule.set("slot", *earlier->find("slot"));
      rules.set(part.art.name, rule);
      diagnostics.warn({.file = baked.files[part.art.files.front().sprite],
                        .cause = "its clips are not all the body's, so a rule under \"parts\" has it " + misfits,
                        .hint = "if a tag is only misnamed, rename it and take that rule out"});
    }
  }
}

// The one body that the rest of the art dresses, or null if the folder is better seen as characters that wear nothing.
const bake::IndexedSprite* dressed_body(const FolderScan& scan, const std::vector<Character>& characters) {
  const bake::IndexedSprite* body = guess_body(scan);
  if (body == nullptr || characters.empty() || has_wearables(scan, body->sprite)) return body;
  const std::vector<CharacterArt>& first = characters.front().art;
  return characters.size() == 1 && first.size() == 1 && first.front().first == &body->sprite ? body : nullptr;
}

void leave_out_unread(const FolderScan& scan, Json& project, Diagnostics& diagnostics) {
  if (scan.faults.items().empty()) return;
  Json& entry = project.find("sources")->items.front();
  if (entry.type != Json::Type::object) entry = Json::object();
  Json& patterns = entry.set("files", Json::array({"**"}));
  for (const std::string& file : scan.unread)
    patterns.push("!" + text_of(path_of(file).lexically_relative(scan.folder)));
  diagnostics.append(build::with_errors_forgiven(scan.faults));
}

// Only what builds is kept, so a wrong guess costs its own keys and no more.
Pack guess_project(const Files& files, const FolderScan& scan, const Path& path, int jobs, Draft& draft,
                   Diagnostics& diagnostics) {
  const std::vector<Character> characters = find_characters(files, scan);
  const bake::IndexedSprite* body = dressed_body(scan, characters);
  guess_sources(scan, body, draft.project);
  leave_out_unread(scan, draft.project, diagnostics);
  Trial trial;
  for (const auto& [bodies, ramps] : {std::pair{true, true}, {true, false}, {false, true}, {false, false}}) {
    Draft guessed = draft;
    if (bodies && body != nullptr) guess_bodies(scan, body->sprite, guessed.project);
    if (bodies && body == nullptr) guess_characters(files, scan, characters, guessed);
    if (ramps) guess_ramps(files, scan, guessed.project);
    const std::string objection = trial.objection.cause;
    trial = try_project(files, guessed.project, path, jobs);
    if (!trial.pack) continue;
    if (!objection.empty()) {
      diagnostics.warn({.file = text_of(path),
                        .cause = fmt::format("it has no \"{}\": {}", bodies ? "ramps" : "bodies", objection)});
    }
    draft = std::move(guessed);
    add_rules_for_misfits(trial.baked, draft.project, diagnostics);
    return *trial.pack;
  }
  throw Failure(trial.objection);
}

// The colour groups are the one guess that the art can make impossible, so a second trial leaves them out.
std::optional<Pack> try_wardrobe(const Files& files, const FolderScan& scan, const Path& path, int jobs, Draft& draft,
                                 Diagnostics& diagnostics) {
  std::optional<Draft> guessed = guess_wardrobe(scan, draft);
  if (!guessed) return std::nullopt;
  guess_ramps(files, scan, guessed->project);
  Trial trial = try_project(files, guessed->project, path, jobs);
  const auto is_of_colors = [](const Json& member) { return member.key == "colorGroups" || member.key == "ramps"; };
  if (!trial.pack && std::erase_if(guessed->project.items, is_of_colors) > 0)
    trial = try_project(files, guessed->project, path, jobs);
  if (!trial.pack) {
    diagnostics.warn({.file = text_of(path), .cause = "it has no \"wardrobe\": " + trial.objection.cause});
    return std::nullopt;
  }
  excuse_wardrobe(trial.baked, *guessed);
  for (Diagnostic fault : scan.faults.items()) {
    fault.hint = R"(the project lists it under "ignore")";
    diagnostics.warn(std::move(fault));
  }
  draft = std::move(*guessed);
  return trial.pack;
}

}  // namespace

std::optional<Proposal> propose_project(const Files& files, const Request& request, const Deliver& deliver,
                                        Diagnostics& diagnostics) {
  const Path folder = path_of(request.folder);
  const Path path = folder / build::project_file_name;
  if (!files.is_folder(folder)) throw Failure({.file = request.folder, .cause = "there is no such folder"});
  if (!request.force && files.exists(path)) {
    throw Failure({.file = text_of(path), .cause = "it exists already", .hint = "--force replaces it"});
  }

  const FolderScan scan = scan_folder(files, folder, request.import, request.jobs, diagnostics);
  if (diagnostics.failed()) return std::nullopt;
  Draft draft{Json::object({{"$schema", ".schemas/spritepipe.schema.json"}})};
  std::optional<Pack> pack = try_wardrobe(files, scan, path, request.jobs, draft, diagnostics);
  if (scan.sprites.empty()) diagnostics.append(scan.faults);
  if (diagnostics.failed()) return std::nullopt;
  if (!pack) pack = guess_project(files, scan, path, request.jobs, draft, diagnostics);
  if (diagnostics.failed()) return std::nullopt;

  for (const char* schema : {"spritepipe.schema.json", "templates.schema.json"})
    deliver(folder / ".schemas" / schema, build::embedded_file(schema));
  deliver(path, bytes_of(draft_text(draft)));
  return Proposal{*pack, draft.questions};
}

}  // namespace spritepipe::tools::init
