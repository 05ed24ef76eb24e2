#include <fmt/format.h>

#include <algorithm>

#include "terminal/manual/manual.hpp"

namespace spritepipe::terminal::manual {
namespace {

constexpr const char* exit_statuses =
    "0 when done, with or without warnings; 1 for bad input or a failed write; 2 for wrong usage.";

std::string spelling_of(const FlagInfo& flag) {
  const std::string names = joined(flag.names, ", ");
  return names + (names.empty() || flag.shape.empty() ? "" : " ") + flag.shape + (flag.repeats ? "..." : "");
}

std::string synopsis_of(const CommandInfo& command) {
  std::string synopsis = joined(command.words);
  if (!command.subcommands.empty()) return synopsis + " COMMAND";
  for (FlagInfo flag : command.flags) {
    if (!flag.required && !flag.names.empty()) continue;
    flag.names.resize(std::min<std::size_t>(flag.names.size(), 1));
    synopsis += flag.required ? " " + spelling_of(flag) : " [" + spelling_of(flag) + "]";
  }
  return synopsis + " [FLAGS]";
}

// Those that the program itself has are listed once, there.
std::vector<FlagInfo> own_flags(const Commands& commands, const CommandInfo& command) {
  std::vector<FlagInfo> flags = command.flags;
  const std::vector<FlagInfo>& common = commands.front().flags;
  std::erase_if(flags, [&](const FlagInfo& flag) {
    return &command != commands.data() &&
           std::any_of(common.begin(), common.end(), [&](const FlagInfo& other) { return other.names == flag.names; });
  });
  return flags;
}

std::string as_roff(const std::string& text) {
  return "\\&" + replaced(replaced(replaced(text, "\\", "\\e"), "-", "\\-"), "\n", "\n\\&");
}

std::string unindented(const std::string& lines) {
  std::string text = replaced("\n" + lines, "\n  ", "\n").substr(1);
  return text.ends_with('\n') ? text.substr(0, text.size() - 1) : text;
}

std::string as_table_text(std::string text) {
  for (const std::string special : {"|", "*", "<"}) text = replaced(text, special, "\\" + special);
  return text;
}

}  // namespace

std::string joined(const std::vector<std::string>& words, const std::string& between) {
  std::string text;
  for (const std::string& word : words) text += (&word == words.data() ? "" : between) + word;
  return text;
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::string man_page(const Commands& commands, const std::string& version) {
  const CommandInfo& program = commands.front();
  std::string page = fmt::format(".TH {0} 1 \"\" \"{0} {1}\"\n.SH NAME\n{2} \\- {3}\n.SH SYNOPSIS\n{4}\n.SH OPTIONS\n",
                                 program.words.front(), version, as_roff(program.words.front()),
                                 as_roff(program.summary), as_roff(synopsis_of(program)));
  for (const CommandInfo& command : commands) {
    if (&command == &program + 1) page += ".SH COMMANDS\n";
    if (&command != &program)
      page += fmt::format(".SS {}\n{}\n", as_roff(synopsis_of(command)), as_roff(command.summary));
    for (const FlagInfo& flag : own_flags(commands, command))
      page += fmt::format(".TP\n\\fB{}\\fR\n{}\n", as_roff(spelling_of(flag)), as_roff(flag.help));
    if (!command.examples.empty()) page += fmt::format(".PP\n.EX\n{}\n.EE\n", as_roff(unindented(command.examples)));
  }
  return page + fmt::format(".SH EXIT STATUS\n{}\n", exit_statuses);
}

std::string markdown(const Commands& commands) {
  std::string page;
  for (const CommandInfo& command : commands) {
    const bool top = command.words.size() == 1;
    page += fmt::format("{} {}\n\n{}\n\n```text\n{}\n```\n", top ? "#" : "\n##", joined(command.words), command.summary,
                        synopsis_of(command));
    if (top) page += fmt::format("\nThe exit status is {}\n", exit_statuses);
    const std::vector<FlagInfo> flags = own_flags(commands, command);
    if (!flags.empty()) page += "\n| Argument | Meaning |\n|---|---|\n";
    for (const FlagInfo& flag : flags)
      page += fmt::format("| `{}` | {} |\n", replaced(spelling_of(flag), "|", "\\|"), as_table_text(flag.help));
    if (!command.examples.empty()) page += fmt::format("\n```sh\n{}\n```\n", unindented(command.examples));
  }
  return page;
}

}  // namespace spritepipe::terminal::manual
