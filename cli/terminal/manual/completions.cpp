#include <fmt/format.h>

#include "terminal/manual/manual.hpp"

namespace spritepipe::terminal::manual {
namespace {

std::string function_of(const CommandInfo& command) { return "_" + replaced(joined(command.words, "_"), "-", "_"); }

std::string summary_of(const Commands& commands, const CommandInfo& parent, const std::string& name) {
  for (const CommandInfo& command : commands) {
    if (joined(command.words) == joined(parent.words) + " " + name) return command.summary;
  }
  return {};
}

std::string for_zsh(std::string text) {
  for (const std::string special : {"\\", "[", "]", ":"}) text = replaced(text, special, "\\" + special);
  return replaced(text, "'", "'\\''");
}

std::string zsh_specifications(const FlagInfo& flag) {
  const std::string action = flag.choices.empty() ? "_files" : "(" + joined(flag.choices) + ")";
  const std::string value = flag.shape.empty() ? "" : ":" + for_zsh(flag.shape) + ":" + action;
  if (flag.names.empty()) return fmt::format(" \\\n    '{}{}'", flag.repeats ? "*" : "", value);
  std::string specifications;
  for (const std::string& name : flag.names)
    specifications += fmt::format(" \\\n    '{}{}[{}]{}'", flag.repeats ? "*" : "", name, for_zsh(flag.help), value);
  return specifications;
}

std::string for_fish(const std::string& text) { return "'" + replaced(replaced(text, "\\", "\\\\"), "'", "\\'") + "'"; }

std::string fish_condition(const CommandInfo& command) {
  std::vector<std::string> tests;
  for (std::size_t word = 1; word < command.words.size(); ++word)
    tests.push_back(fmt::format("test \"$(commandline -opc)[{}]\" = {}", word + 1, command.words[word]));
  if (!command.subcommands.empty())
    tests.push_back(fmt::format("test (count (commandline -opc)) = {}", command.words.size()));
  return tests.empty() ? "" : " -n " + for_fish(joined(tests, "; and "));
}

}  // namespace

std::string bash_completions(const Commands& commands) {
  std::string script;
  for (const CommandInfo& command : commands) {
    const std::string function = function_of(command);
    script += function + "() {\n  local typed=${COMP_WORDS[COMP_CWORD]} words=\n";
    if (!command.subcommands.empty()) {
      script += fmt::format(
          "  if ((COMP_CWORD > {0})); then\n    case ${{COMP_WORDS[{0}]}} in {1}) \"{2}_${{COMP_WORDS[{0}]//-/_}}\" ;; "
          "esac\n    return\n  fi\n  words='{3}'\n",
          command.words.size(), joined(command.subcommands, "|"), function, joined(command.subcommands));
    }
    std::vector<std::string> names;
    for (const FlagInfo& flag : command.flags) {
      names.insert(names.end(), flag.names.begin(), flag.names.end());
      if (flag.choices.empty() || flag.names.empty()) continue;
      script += fmt::format("  case ${{COMP_WORDS[COMP_CWORD - 1]}} in {}) words='{}' ;; esac\n",
                            joined(flag.names, "|"), joined(flag.choices));
    }
    script += fmt::format(
        "  case $typed in -*) words='{}' ;; esac\n  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- "
        "\"$typed\")\n}}\n",
        joined(names));
  }
  return script +
         fmt::format("complete -o default -F {} {}\n", function_of(commands.front()), commands.front().words.front());
}

std::string zsh_completions(const Commands& commands) {
  std::string script = fmt::format("#compdef {}\n", commands.front().words.front());
  for (const CommandInfo& command : commands) {
    script += function_of(command) +
              "_arguments() {\n  local context state state_descr line\n  local -A opt_args\n  _arguments -s";
    for (const FlagInfo& flag : command.flags) script += zsh_specifications(flag);
    if (!command.subcommands.empty()) {
      script += " \\\n    '1: :->command' '*:: :->rest' && return\n  local -a choices=(";
      for (const std::string& name : command.subcommands)
        script += fmt::format("\n    '{}:{}'", name, replaced(summary_of(commands, command, name), "'", "'\\''"));
      script += fmt::format(
          ")\n  case $state in\n    command) _describe command choices ;;\n    rest) _call_function - "
          "{}_${{words[1]//-/_}}_arguments ;;\n  esac",
          function_of(command));
    }
    script += "\n}\n";
  }
  return script + function_of(commands.front()) + "_arguments \"$@\"\n";
}

std::string fish_completions(const Commands& commands) {
  std::string script;
  for (const CommandInfo& command : commands) {
    const std::string start = "complete -c " + command.words.front() + fish_condition(command);
    for (const std::string& name : command.subcommands)
      script += fmt::format("{} -f -a {} -d {}\n", start, name, for_fish(summary_of(commands, command, name)));
    for (const FlagInfo& flag : command.flags) {
      if (flag.names.empty()) continue;
      script += start;
      for (const std::string& name : flag.names)
        script += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
      if (!flag.shape.empty()) script += flag.choices.empty() ? " -r" : " -x -a " + for_fish(joined(flag.choices));
      script += " -d " + for_fish(flag.help) + "\n";
    }
  }
  return script;
}

}  // namespace spritepipe::terminal::manual
