#include "terminal/print_diagnostics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <map>

#include "base/json.hpp"
#include "base/printable.hpp"

namespace spritepipe::terminal {
namespace {

/// Messages of one kind; never empty.
using Alike = std::vector<const Diagnostic*>;

// The cause without its figures and quoted names.
std::string wording_of(const Diagnostic& item) {
  std::string wording;
  bool quoted = false;
  for (const char letter : item.cause) {
    if (letter == '"') quoted = !quoted;
    if (!quoted && (letter < '0' || letter > '9')) wording += letter;
  }
  return wording + '\n' + item.hint;
}

bool may_merge(const Diagnostic& item) { return item.severity == Severity::warning || item.severity == Severity::note; }

// Up to a few alike are worth reading one by one; errors always are, unless they say the very same.
std::vector<Alike> merged_messages(const std::vector<Diagnostic>& items, bool across_files) {
  constexpr std::size_t most_shown_apart = 3;
  const auto kind_of = [&](const Diagnostic& item) {
    return (across_files ? "" : item.file + '\n') + wording_of(item);
  };
  std::vector<const Diagnostic*> distinct;
  std::map<std::string, std::size_t> warnings_of_kind;
  std::map<std::string, std::size_t> position;
  for (const Diagnostic& item : items) {
    if (!position
             .emplace(fmt::format("{}\n{}:{}\n{}\n{}", item.file, item.line, item.column, item.place, item.cause), 0)
             .second)
      continue;
    distinct.push_back(&item);
    if (may_merge(item)) ++warnings_of_kind[kind_of(item)];
  }
  position.clear();
  std::vector<Alike> merged;
  for (const Diagnostic* item : distinct) {
    const std::string kind = kind_of(*item);
    const bool merges = may_merge(*item) && warnings_of_kind[kind] > most_shown_apart;
    const std::size_t place = merges ? position.try_emplace(kind, merged.size()).first->second : merged.size();
    if (place == merged.size()) merged.emplace_back();
    merged[place].push_back(item);
  }
  return merged;
}

std::string_view severity_name(const Diagnostic& item, bool strict) {
  const bool fails = item.severity == Severity::error || (strict && item.severity == Severity::warning);
  return fails ? "error" : "warning";
}

// JSON has only the two severities, so there a note is a warning.
std::string_view label_of(const Diagnostic& item, std::string_view for_a_note, bool strict) {
  return item.severity == Severity::note ? for_a_note : severity_name(item, strict);
}

std::string place_and_cause(const Diagnostic& item) {
  return item.place.empty() ? item.cause : item.place + ": " + item.cause;
}

std::string others_line(const Alike& alike) {
  std::map<std::string_view, int> files;
  for (auto item = alike.begin() + 1; item != alike.end(); ++item) ++files[(*item)->file];
  if (files.size() == 1 && files.contains(alike.front()->file))
    return fmt::format("and {} more like it in this file", alike.size() - 1);
  // One setting answers all the notes of a kind, so their files are not worth a list.
  if (alike.front()->severity == Severity::note) return fmt::format("and {} more like it", alike.size() - 1);
  std::string line = fmt::format("and {} more like it in", alike.size() - 1);
  for (const auto& [file, count] : files)
    line += fmt::format(" {}{},", file, count > 1 ? fmt::format(" ({})", count) : "");
  line.pop_back();
  return line;
}

std::string as_plain_text(const Diagnostics& diagnostics) {
  std::string text;
  bool only_warnings = true;
  for (const Alike& alike : merged_messages(diagnostics.items(), true)) {
    const Diagnostic& item = *alike.front();
    const std::string line = item.line > 0 ? fmt::format(":{}", item.line) : "";
    const std::string column = item.line > 0 && item.column > 0 ? fmt::format(":{}", item.column) : "";
    text += text_line("{}{}{}: {}: {}", item.file, line, column, label_of(item, "note", false), place_and_cause(item));
    if (alike.size() > 1) text += text_line("  {}", others_line(alike));
    if (!item.hint.empty()) text += text_line("  hint: {}", item.hint);
    only_warnings &= item.severity != Severity::error;
  }
  if (only_warnings && diagnostics.failed()) text += "error: --strict makes these warnings fail the run\n";
  return text;
}

std::string as_json_line(const Diagnostics& diagnostics) {
  Json list = Json::array();
  for (const Alike& alike : merged_messages(diagnostics.items(), false)) {
    const Diagnostic& item = *alike.front();
    Json& entry = list.push(Json::object({{"severity", severity_name(item, false)}, {"file", item.file}}));
    if (item.line > 0) entry.set("line", item.line);
    if (item.line > 0 && item.column > 0) entry.set("column", item.column);
    if (!item.place.empty()) entry.set("place", item.place);
    entry.set("cause", item.cause);
    if (!item.hint.empty()) entry.set("hint", item.hint);
    entry.set("count", alike.size());
  }
  return json_text(Json::object({{"failed", diagnostics.failed()}, {"diagnostics", list}}), JsonStyle::line) + '\n';
}

std::string percent_escaped(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char letter : text) {
    escaped += special.find(letter) != std::string_view::npos ? fmt::format("%{:02X}", static_cast<int>(letter))
                                                              : std::string(1, letter);
  }
  return escaped;
}

std::string as_github_commands(const Diagnostics& diagnostics) {
  std::string text;
  for (const Alike& alike : merged_messages(diagnostics.items(), false)) {
    const Diagnostic& item = *alike.front();
    text += fmt::format("::{} file={}", label_of(item, "notice", diagnostics.strict()),
                        percent_escaped(printable(item.file), "%:,"));
    if (item.line > 0) text += fmt::format(",line={},col={}", item.line, std::max(item.column, 1));
    // The job's log shows the message alone, so it names the file too.
    std::string message = printable(item.file + ": " + place_and_cause(item));
    if (alike.size() > 1) message += '\n' + printable(others_line(alike));
    if (!item.hint.empty()) message += "\nhint: " + printable(item.hint);
    text += "::" + percent_escaped(message, "%\n") + '\n';
  }
  return text;
}

}  // namespace

void add_reporting_flags(Flags& flags, ReportingOptions& options) {
  flags.toggle("--strict", options.strict, "Fail on warnings too, and write nothing");
  flags.value("--diagnostics", "FORM", options.format, "The form of warnings and errors")
      .one_of({"text", "json", "github"});
}

std::string diagnostics_text(const Diagnostics& diagnostics, const ReportingOptions& options) {
  if (options.format == "json") return as_json_line(diagnostics);
  return options.format == "github" ? as_github_commands(diagnostics) : as_plain_text(diagnostics);
}

void print_diagnostics(const Diagnostics& diagnostics, const ReportingOptions& options) {
  const std::string text = diagnostics_text(diagnostics, options);
  fmt::print(stderr, "{}", text);
}

}  // namespace spritepipe::terminal
