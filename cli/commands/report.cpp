#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "commands/commands.hpp"
#include "commands/figures.hpp"
#include "commands/parallel.hpp"
#include "commands/pipeline.hpp"
#include "commands/project/art_budget.hpp"
#include "formats/pack_file.hpp"

namespace spritepipe::commands {
namespace report {
namespace {

using formats::Json;

struct Command {
  BuildFlags build;
  std::string project;
  bool json = false;
};

Json json_list(const std::vector<std::string>& texts) { return Json::array({texts.begin(), texts.end()}); }

Json part_json(const PartBudget& part, const bake::Rig& rig) {
  constexpr std::array fits{"error", "hide", "hold", "stretch"};
  Json clips = Json::array();
  for (std::size_t i = 0; i < rig.clips.size(); ++i) {
    const ClipBudget& clip = part.clips[i];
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

Json wardrobe_json(const WardrobeBudget& wardrobe) {
  Json clips = Json::array();
  for (std::size_t i = 0; i < wardrobe.rig.clips.size(); ++i) {
    const bake::RigClip& clip = wardrobe.rig.clips[i];
    clips.push(Json::object({{"name", clip.name},
                             {"frames", clip.frame_count},
                             {"uses", clip.uses},
                             {"parts", wardrobe.parts_drawn_in(i)}}));
  }
  Json parts = Json::array();
  for (const PartBudget& part : wardrobe.parts) parts.push(part_json(part, wardrobe.rig));
  return Json::object({{"bodies", json_list(wardrobe.rig.bodies)}, {"clips", clips}, {"parts", parts}});
}

char mark_of(const ClipBudget& clip) {
  if (clip.fit) return std::string_view("!_=~")[static_cast<std::size_t>(*clip.fit)];
  return clip.frames.drawn == 0 ? '.' : clip.frames.blank > 0 ? '+' : '#';
}

template <class Named>
std::size_t name_width(const std::vector<Named>& items) {
  std::size_t width = 4;
  for (const Named& item : items) width = std::max(width, item.name.size());
  return width;
}

void print_clips(const WardrobeBudget& wardrobe) {
  const std::size_t width = name_width(wardrobe.rig.clips);
  fmt::print("\n    {:{}}  frames  uses  parts  missing\n", "clip", width);
  for (std::size_t i = 0; i < wardrobe.rig.clips.size(); ++i) {
    const bake::RigClip& clip = wardrobe.rig.clips[i];
    int missing = 0;
    for (const PartBudget& part : wardrobe.parts) missing += part.clips[i].frames.missing;
    fmt::print("{:3} {:{}}  {:6}  {:4}  {:5}  {:7}\n", i + 1, clip.name, width, clip.frame_count, clip.uses,
               wardrobe.parts_drawn_in(i), missing);
  }
}

void print_matrix(const WardrobeBudget& wardrobe) {
  const std::size_t width = name_width(wardrobe.parts);
  const std::size_t columns = wardrobe.rig.clips.size();
  std::string ruler;
  for (std::size_t first = 0; first < columns; first += 5) ruler += fmt::format("{:<6}", first + 1);
  fmt::print("\n{:{}}  {} drawn  blank  missing  pictures  variants  texture\n", "part", width, ruler);
  for (const PartBudget& part : wardrobe.parts) {
    std::string marks;
    for (std::size_t i = 0; i < columns; ++i)
      marks += fmt::format("{}{}", mark_of(part.clips[i]), i % 5 == 4 ? " " : "");
    fmt::print("{:{}}  {:{}} {:5}  {:5}  {:7}  {:8}  {:8}  {}\n", part.name, width, marks, ruler.size(),
               part.frames.drawn, part.frames.blank, part.frames.missing, part.pictures, part.variants,
               part.shares_with.empty() ? bytes_text(part.bytes) : "as " + part.shares_with);
  }
}

void print_wardrobe(const WardrobeBudget& wardrobe) {
  std::string bodies;
  for (const std::string& body : wardrobe.rig.bodies) bodies += (bodies.empty() ? "" : ", ") + body;
  fmt::print("{}: {}, {}, {}\n", bodies, counted(wardrobe.rig.clips.size(), "clip"),
             counted(wardrobe.rig.pose_count, "frame"), counted(wardrobe.parts.size(), "part"));
  print_clips(wardrobe);
  print_matrix(wardrobe);
  std::uint64_t clips = 0;
  std::uint64_t drawn = 0;
  std::uint64_t missing = 0;
  for (const PartBudget& part : wardrobe.parts) {
    clips += static_cast<std::uint64_t>(part.drawn_clips);
    drawn += static_cast<std::uint64_t>(part.frames.drawn);
    missing += static_cast<std::uint64_t>(part.frames.missing);
  }
  fmt::print("\n{} drawn in {}; {} still to draw\n\n", counted(drawn, "frame"), counted(clips, "part clip"), missing);
}

void print_text(const std::vector<WardrobeBudget>& wardrobes, const Pack& pack) {
  for (const WardrobeBudget& wardrobe : wardrobes) print_wardrobe(wardrobe);
  fmt::print("{}\n", wardrobes.empty() ? R"(The project has no "bodies", and so no parts.)"
                                       : "# drawn  + partly blank  . blank  ! does not fit, and fails the build"
                                         "  _ hidden  = held  ~ stretched");
  fmt::print("The pack takes {}, and {} of texture.\n", bytes_text(formats::bytes_of(pack).size()),
             bytes_text(texture_bytes(pack)));
}

void print_json(const std::vector<WardrobeBudget>& wardrobes, const Pack& pack) {
  Json root = Json::object({{"packBytes", formats::bytes_of(pack).size()}, {"textureBytes", texture_bytes(pack)}});
  Json& list = root.set("wardrobes", Json::array());
  for (const WardrobeBudget& wardrobe : wardrobes) list.push(wardrobe_json(wardrobe));
  fmt::print("{}\n", formats::json_text(root));
}

void run(Command& command, model::Diagnostics& diagnostics) {
  if (!formats::project_file_at(formats::path_of(command.project))) {
    throw model::Failure({.file = command.project,
                          .cause = "this is no project file, nor a folder that holds spritepipe.json",
                          .hint = "`spritepipe init FOLDER` writes one"});
  }
  command.build.inputs = {command.project};
  command.build.hide_misfits = true;
  Pipeline pipeline(command.build);
  const std::optional<Pack> pack = pipeline.run(diagnostics);
  if (pack) (command.json ? print_json : print_text)(art_budget(pipeline.baked(), *pack), *pack);
}

}  // namespace
}  // namespace report

void add_report(Flags& program) {
  const auto command = std::make_shared<report::Command>();
  Flags flags = program.command("report", "Show which parts are drawn for which clips, and what they cost");
  flags.value("PROJECT", "PATH", command->project, "A project file, or a folder that holds spritepipe.json").required();
  flags.toggle("--json", command->json, "Print JSON (schemas/report.schema.json)");
  add_jobs_flag(flags, command->build.jobs);
  flags.examples("  spritepipe report art/spritepipe.json");
  flags.run([command](model::Diagnostics& diagnostics) { report::run(*command, diagnostics); });
}

}  // namespace spritepipe::commands
