#pragma once

#include <string>
#include <vector>

/// Documents made from a program's real flags, so that they cannot drift from it.
namespace spritepipe::terminal::manual {

struct FlagInfo {
  std::vector<std::string> names{};  ///< With their dashes; none for a positional argument.
  std::string shape{};               ///< Of its value, such as "WxH"; empty for a toggle.
  std::vector<std::string> choices{};
  std::string help{};
  bool required = false;
  bool repeats = false;
};

struct CommandInfo {
  std::vector<std::string> words{};  ///< As typed, the program first.
  std::string summary{};
  std::string examples{};
  std::vector<FlagInfo> flags{};
  std::vector<std::string> subcommands{};
};

/// The program, then each command before its own subcommands.
using Commands = std::vector<CommandInfo>;

[[nodiscard]] std::string man_page(const Commands& commands, const std::string& version);
[[nodiscard]] std::string markdown(const Commands& commands);
[[nodiscard]] std::string bash_completions(const Commands& commands);
[[nodiscard]] std::string zsh_completions(const Commands& commands);
[[nodiscard]] std::string fish_completions(const Commands& commands);

[[nodiscard]] std::string joined(const std::vector<std::string>& words, const std::string& between = " ");
[[nodiscard]] std::string replaced(std::string text, const std::string& from, const std::string& to);

}  // namespace spritepipe::terminal::manual
