#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/figures.hpp"
#include "base/printable.hpp"
#include "packs/pack_bytes.hpp"
#include "tools/report/report.hpp"

namespace spritepipe::tools::report {
namespace {

char mark_of(const bake::ClipBudget& clip) {
  if (clip.fit) return std::string_view("!_=~")[static_cast<std::size_t>(*clip.fit)];
  return clip.frames.drawn == 0 ? '.' : clip.frames.blank > 0 ? '+' : '#';
}

template <class Named>
std::size_t name_width(const std::vector<Named>& items) {
  std::size_t width = 4;
  for (const Named& item : items) width = std::max(width, item.name.size());
  return width;
}

void add_clips(std::string& text, const bake::WardrobeBudget& wardrobe) {
  const std::size_t width = name_width(wardrobe.rig.clips);
  text += fmt::format("\n    {:{}}  frames  uses  parts  missing\n", "clip", width);
  for (std::size_t i = 0; i < wardrobe.rig.clips.size(); ++i) {
    const bake::RigClip& clip = wardrobe.rig.clips[i];
    int missing = 0;
    for (const bake::PartBudget& part : wardrobe.parts) missing += part.clips[i].frames.missing;
    text += text_line("{:3} {:{}}  {:6}  {:4}  {:5}  {:7}", i + 1, clip.name, width, clip.frame_count, clip.uses,
                      wardrobe.parts_drawn_in(i), missing);
  }
}

void add_matrix(std::string& text, const bake::WardrobeBudget& wardrobe) {
  const std::size_t width = name_width(wardrobe.parts);
  const std::size_t columns = wardrobe.rig.clips.size();
  std::string ruler;
  for (std::size_t first = 0; first < columns; first += 5) ruler += fmt::format("{:<6}", first + 1);
  text += fmt::format("\n{:{}}  {} drawn  blank  missing  pictures  variants  texture\n", "part", width, ruler);
  for (const bake::PartBudget& part : wardrobe.parts) {
    std::string marks;
    for (std::size_t i = 0; i < columns; ++i)
      marks += fmt::format("{}{}", mark_of(part.clips[i]), i % 5 == 4 ? " " : "");
    text += text_line("{:{}}  {:{}} {:5}  {:5}  {:7}  {:8}  {:8}  {}", part.name, width, marks, ruler.size(),
                      part.frames.drawn, part.frames.blank, part.frames.missing, part.pictures, part.variants,
                      part.shares_with.empty() ? bytes_text(part.bytes) : "as " + part.shares_with);
  }
}

void add_wardrobe(std::string& text, const bake::WardrobeBudget& wardrobe, bool in_brief) {
  std::string bodies;
  for (const std::string& body : wardrobe.rig.bodies) bodies += (bodies.empty() ? "" : ", ") + body;
  text += text_line("{}: {}, {}, {}", bodies, counted(wardrobe.rig.clips.size(), "clip"),
                    counted(wardrobe.rig.pose_count, "frame"), counted(wardrobe.parts.size(), "part"));
  if (!in_brief) add_clips(text, wardrobe);
  if (!in_brief) add_matrix(text, wardrobe);
  std::uint64_t clips = 0;
  std::uint64_t drawn = 0;
  std::uint64_t missing = 0;
  for (const bake::PartBudget& part : wardrobe.parts) {
    clips += static_cast<std::uint64_t>(part.drawn_clips);
    drawn += static_cast<std::uint64_t>(part.frames.drawn);
    missing += static_cast<std::uint64_t>(part.frames.missing);
  }
  text += fmt::format("\n{} drawn in {}; {} still to draw\n\n", counted(drawn, "frame"), counted(clips, "part clip"),
                      missing);
}

}  // namespace

std::string report_text(const Report& report, bool in_brief) {
  const auto& [pack, wardrobes] = report;
  std::string text;
  for (const bake::WardrobeBudget& wardrobe : wardrobes) add_wardrobe(text, wardrobe, in_brief);
  text +=
      text_line("{}", wardrobes.empty() ? R"(The project has no "bodies", and so no parts.)"
                      : in_brief ? "Give a pattern, such as 'hair/**', to list some parts, or --all to list them all."
                                 : "# drawn  + partly blank  . blank  ! does not fit, and fails the build"
                                   "  _ hidden  = held  ~ stretched");
  text += text_line("The pack takes {}, and {} of texture.", bytes_text(packs::file_bytes(pack).size()),
                    bytes_text(packs::texture_bytes(pack)));
  return text;
}

}  // namespace spritepipe::tools::report
