#include "tools/recolor/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/figures.hpp"
#include "base/json.hpp"
#include "base/printable.hpp"

namespace spritepipe::tools::recolor {
namespace {

struct Total {
  std::uint64_t pixels = 0;
  std::size_t files = 0;
};

Total total_of(const Report& report, std::size_t variant) {
  Total total;
  for (const FileCount& file : report.files) {
    total.pixels += file.changed[variant];
    total.files += file.changed[variant] > 0 ? 1 : 0;
  }
  return total;
}

std::string file_lines(const Report& report) {
  std::string text;
  if (report.variants.size() > 1) {
    for (const ColorVariant& variant : report.variants) text += fmt::format("{:>9} ", printable(name_of(variant)));
    text += '\n';
  }
  for (const FileCount& file : report.files) {
    for (const std::uint64_t pixels : file.changed) text += fmt::format("{:9} ", pixels);
    text += text_line(" {}", file.file);
  }
  return text;
}

std::string stray_lines(std::string_view heading, const std::vector<Stray>& strays, std::size_t most) {
  if (strays.empty()) return {};
  std::string text = text_line("{}:", heading);
  for (const Stray& stray : std::span(strays).first(std::min(most, strays.size()))) {
    text += fmt::format("  {:8} {}in {}", model::hex_of(stray.color),
                        stray.near.empty() ? "" : fmt::format("is {} off {}, ", stray.distance, stray.near),
                        counted(stray.pixels, "pixel"));
    text += text_line(" of {}{}", stray.first_file,
                      stray.files > 1 ? " and " + counted(stray.files - 1, "other file") : "");
  }
  if (strays.size() > most) text += text_line("  and {} more, which --json lists", strays.size() - most);
  return text;
}

Json strays_json(const std::vector<Stray>& strays) {
  Json list = Json::array();
  for (const Stray& stray : strays) {
    Json item = Json::object({{"color", model::hex_of(stray.color)},
                              {"pixels", stray.pixels},
                              {"files", stray.files},
                              {"firstFile", stray.first_file}});
    if (!stray.near.empty()) {
      item.set("near", stray.near);
      item.set("distance", stray.distance);
    }
    list.push(std::move(item));
  }
  return list;
}

}  // namespace

void warn_of_misfits(const Report& report, Diagnostics& diagnostics) {
  const Request& request = report.request;
  const std::string& input = request.inputs.front();
  const std::vector<Swap>& typed = request.colors.pairs;
  for (const Swap& swap : report.findings.unused) {
    if (std::ranges::find(typed, swap) == typed.end()) continue;
    diagnostics.warn({.file = input,
                      .cause = fmt::format("no pixel{} has the colour {}",
                                           request.inputs.size() > 1 ? " here or in the other inputs" : "",
                                           model::source_text(swap))});
  }
  // Art that is in the palette already is no mistake.
  if (!request.nearest.empty()) return;
  const bool none_matches = report.findings.unused.size() == report.variants.front().swaps.size();
  for (std::size_t variant = 0; variant < report.variants.size(); ++variant) {
    if (total_of(report, variant).pixels > 0) continue;
    const std::string& target = report.variants[variant].file;
    diagnostics.warn({.file = input,
                      .cause = "no pixel changed" + (none_matches || target.empty() ? "" : " with " + target),
                      .hint = none_matches ? "the art holds none of the source colours; `palette extract` lists its own"
                                           : "the new colours are the same as the old ones"});
    if (none_matches) break;
  }
}

std::string report_text(const Report& report) {
  const Request& request = report.request;
  const Findings& findings = report.findings;
  const std::size_t most = request.dry_run ? 64 : 8;
  std::string text = request.dry_run ? file_lines(report) : "";
  if (request.dry_run && !findings.unused.empty()) {
    text += "Unused pairs:\n";
    for (const Swap& swap : findings.unused) {
      text += text_line("  {}={}", model::source_text(swap), swap.to.a == 0 ? "transparent" : model::hex_of(swap.to));
    }
  }
  // Pairs are seldom meant to cover a whole picture, but a palette is.
  if (request.dry_run || !report.variants.front().file.empty()) {
    text += stray_lines("Colours outside the source palette", findings.unmapped, most);
  }
  text += stray_lines("Near misses, which stay unless --tolerance reaches them", findings.near_misses, most);
  text += stray_lines("Snapped by --tolerance", findings.snapped, most);
  for (std::size_t variant = 0; variant < report.variants.size(); ++variant) {
    const Total total = total_of(report, variant);
    text += text_line("{}{} {} in {} of {}", report.variants.size() > 1 ? name_of(report.variants[variant]) + ": " : "",
                      counted(total.pixels, "pixel"), request.dry_run ? "would change" : "changed", total.files,
                      counted(report.files.size(), "file"));
  }
  return text;
}

std::string report_json(const Report& report) {
  Json variants = Json::array();
  for (const ColorVariant& variant : report.variants) variants.push(name_of(variant));
  Json files = Json::array();
  for (const FileCount& file : report.files) {
    files.push(Json::object(
        {{"file", file.file}, {"changedPixels", Json::array({file.changed.begin(), file.changed.end()})}}));
  }
  Json unused = Json::array();
  for (const Swap& swap : report.findings.unused) unused.push(model::source_text(swap));
  return json_text(Json::object({{"dryRun", report.request.dry_run},
                                 {"variants", variants},
                                 {"files", files},
                                 {"unused", unused},
                                 {"unmapped", strays_json(report.findings.unmapped)},
                                 {"nearMisses", strays_json(report.findings.near_misses)},
                                 {"snapped", strays_json(report.findings.snapped)}})) +
         '\n';
}

}  // namespace spritepipe::tools::recolor
