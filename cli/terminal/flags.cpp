#include "terminal/flags.hpp"

#include <fmt/format.h>
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <CLI/Version.hpp>

#include <charconv>
#include <cmath>
#include <cstdio>
#include <filesystem>

#include "base/nearest_name.hpp"
#include "base/path.hpp"
#include "base/printable.hpp"
#include "base/text.hpp"
#include "host/console.hpp"
#include "host/wildcards.hpp"
#include "terminal/manual/manual.hpp"
#include "terminal/print_diagnostics.hpp"
#include "terminal/progress_bar.hpp"

namespace spritepipe::terminal {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_usage = 2;
constexpr const char* examples_heading = "Examples:\n";

// CLI11 would read 010 as octal, though `seq -w` and printf pad decimal numbers just so.
std::optional<std::int64_t> decimal_in(const std::string& text) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

const CLI::App& typed_command(const CLI::App& app) {
  const std::vector<CLI::App*> typed = app.get_subcommands();
  return typed.empty() ? app : typed_command(*typed.front());
}

std::string full_name(const CLI::App& app) {
  return app.get_parent() == nullptr ? app.get_name() : full_name(*app.get_parent()) + " " + app.get_name();
}

// CLI11 would complain of what is missing; a misspelt word is the likelier cause.
std::string usage_problem(const CLI::App& command, const std::string& fallback) {
  const std::vector<std::string> extras = command.remaining();
  if (extras.empty()) return fallback;
  const std::string word = extras.front().substr(0, extras.front().find('='));
  const bool flag = word.starts_with('-');
  std::vector<std::string> known;
  if (flag) {
    for (const CLI::Option* option : command.get_options()) {
      for (const std::string& name : option->get_lnames()) known.push_back("--" + name);
    }
  } else {
    for (const CLI::App* child : command.get_subcommands({})) known.push_back(child->get_name());
  }
  if (known.empty()) return fallback;
  return fmt::format("unknown {} \"{}\"; {}", flag ? "flag" : "command", word, nearest_name_hint(word, known));
}

int refuse_usage(const CLI::App& command, const std::string& problem) {
  fmt::print(stderr, "{0}: error: {1}\n  hint: see `{0} --help`\n", full_name(command), printable(problem));
  return exit_usage;
}

void run_guarded(const Flags::Steps& steps, const CLI::App& command, const std::string& program, const Run& run) {
  Diagnostics& diagnostics = run.diagnostics;
  try {
    const auto [first, end] = steps.equal_range(&command);
    for (auto step = first; step != end; ++step) step->second(run);
    if (std::fflush(stdout) != 0) diagnostics.error({.file = program, .cause = "standard output cannot be written"});
  } catch (const Failure& failure) {
    diagnostics.error(failure.diagnostic());
  } catch (const std::filesystem::filesystem_error& error) {
    diagnostics.error({.file = text_of(error.path1()), .cause = error.code().message()});
  } catch (const std::system_error& error) {
    diagnostics.error({.file = program, .cause = error.what()});
  } catch (const std::bad_alloc&) {
    diagnostics.error({.file = program, .cause = "out of memory", .hint = "use fewer threads (-j), or split the work"});
  }
}

manual::FlagInfo flag_info(const CLI::Option& option) {
  manual::FlagInfo flag{.shape = option.get_expected_max() == 0 ? "" : option.get_type_name(),
                        .help = option.get_description(),
                        .required = option.get_required(),
                        .repeats = option.get_multi_option_policy() == CLI::MultiOptionPolicy::TakeAll};
  for (const std::string& name : option.get_snames()) flag.names.push_back("-" + name);
  for (const std::string& name : option.get_lnames()) flag.names.push_back("--" + name);
  if (flag.names.empty()) flag.shape = option.get_name();
  if (flag.shape.find('|') != std::string::npos) flag.choices = CLI::detail::split(flag.shape, '|');
  return flag;
}

void describe_commands(const CLI::App& app, manual::Commands& commands) {
  manual::CommandInfo command{.words = CLI::detail::split(full_name(app), ' '),
                              .summary = app.get_description(),
                              .examples = manual::replaced(app.get_footer(), examples_heading, "")};
  for (const CLI::Option* option : app.get_options()) command.flags.push_back(flag_info(*option));
  for (const CLI::App* child : app.get_subcommands({})) command.subcommands.push_back(child->get_name());
  commands.push_back(std::move(command));
  for (const CLI::App* child : app.get_subcommands({})) describe_commands(*child, commands);
}

void add_describe_flag(CLI::App& app) {
  const auto print = [&app](const std::string& form) {
    manual::Commands commands;
    describe_commands(app, commands);
    fmt::print("{}", form == "man"    ? manual::man_page(commands, SPRITEPIPE_VERSION)
                     : form == "bash" ? manual::bash_completions(commands)
                     : form == "zsh"  ? manual::zsh_completions(commands)
                     : form == "fish" ? manual::fish_completions(commands)
                                      : manual::markdown(commands));
    throw CLI::Success();
  };
  CLI::Option* option =
      app.add_option_function<std::string>("--describe", print, "Print the manual or shell completions, and exit");
  // At once, before CLI11 finds that no command was given.
  Flag(option->trigger_on_parse()).one_of({"man", "markdown", "bash", "zsh", "fish"});
}

}  // namespace

Flag Flag::required() { return Flag(option_->required()); }

Flag Flag::one_of(const std::vector<std::string>& choices) {
  const auto check = [choices](const std::string& value) -> std::string {
    if (std::find(choices.begin(), choices.end(), value) != choices.end()) return {};
    return fmt::format("unknown value \"{}\"; {}", value, nearest_name_hint(value, choices));
  };
  return Flag(option_->check(check)->type_name(CLI::detail::join(choices, "|")));
}

Flag Flag::between(std::int64_t least, std::int64_t most) {
  const auto check = [=](const std::string& value) -> std::string {
    const std::optional<std::int64_t> number = decimal_in(value);
    if (number && *number >= least && *number <= most) return {};
    return fmt::format("\"{}\" is not a whole number from {} to {}", value, least, most);
  };
  return Flag(option_->check(check));
}

Flags Flags::command(const std::string& name, const std::string& summary) {
  app_->require_subcommand(1);
  CLI::App* child = app_->add_subcommand(name, summary);
  child->require_subcommand(0, 1);
  return {*child, *steps_};
}

void Flags::run(Action action) { steps_->emplace(app_, std::move(action)); }

void Flags::examples(const std::string& text) { app_->footer(examples_heading + text); }

void Flags::toggle(const std::string& names, bool& target, const std::string& help) {
  app_->add_flag(names, target, help);
}

Flag Flags::value(const std::string& names, const std::string& shape, std::string& target, const std::string& help) {
  return Flag(app_->add_option(names, target, help)->type_name(shape));
}

Flag Flags::value(const std::string& names, const std::string& shape, int& target, const std::string& help) {
  const auto store = [&target](const std::string& text) { target = static_cast<int>(decimal_in(text).value_or(0)); };
  return Flag(app_->add_option_function<std::string>(names, store, help)->type_name(shape));
}

Flag Flags::value(const std::string& names, const std::string& shape, std::optional<std::int64_t>& target,
                  const std::string& help) {
  const auto store = [&target](const std::string& text) { target = decimal_in(text); };
  return Flag(app_->add_option_function<std::string>(names, store, help)->type_name(shape));
}

Flag Flags::values(const std::string& names, const std::string& shape, std::vector<std::string>& target,
                   const std::string& help) {
  // Not bound to the vector, since CLI11 would then split a value such as "[a,b]".
  const auto store = [&target](const CLI::results_t& results) {
    target = results;
    return true;
  };
  CLI::Option* option = app_->add_option(names, store, help)->type_name(shape)->take_all();
  return Flag(names.starts_with('-') ? option : option->expected(1, -1)->allow_extra_args());
}

Flag Flags::paths(const std::string& name, const std::string& shape, std::vector<std::string>& target,
                  const std::string& help) {
  run([&target](const Run&) { target = host::with_wildcards_expanded(target); });
  return values(name, shape, target, help);
}

void add_jobs_flag(Flags& flags, int& jobs) {
  flags.value("-j,--jobs", "N", jobs, "Threads to use (default: all cores)").between(0, 1024);
}

int run_program(const Program& program, int argc, const char* const* argv) {
  const bool has_no_console = program.has_window && host::close_own_console();
  host::make_streams_exact();
  CLI::App app(program.summary, program.name);
  app.allow_windows_style_options(false);  // With them, /art would be taken for a flag.
  app.set_version_flag("--version", program.name + " " SPRITEPIPE_VERSION);
  app.get_formatter()->column_width(34);
#if CLI11_VERSION_MAJOR * 100 + CLI11_VERSION_MINOR >= 206
  app.get_formatter()->enable_footer_formatting(false);  // It would break the lines of the examples.
#endif
  add_describe_flag(app);
  Flags::Steps steps;
  ReportingOptions reporting;
  Flags flags(app, steps);
  program.declare(flags);

  add_reporting_flags(flags, reporting);
  for (CLI::App* command : app.get_subcommands({})) {
    const std::vector<CLI::App*> inner = command->get_subcommands({});
    for (CLI::App* leaf : inner.empty() ? std::vector{command} : inner) {
      Flags leaf_flags(*leaf, steps);
      add_reporting_flags(leaf_flags, reporting);
    }
  }

  Diagnostics diagnostics;
  try {
    app.parse(argc, argv);
    if (reporting.strict) diagnostics.make_strict();
    ProgressBar bar(typed_command(app).get_name());
    const Diagnostics::Progress show_progress = [&](std::size_t done, std::size_t total) { bar.show(done, total); };
    if (host::is_terminal(stderr)) diagnostics.send_progress_to(&show_progress);
    host::Disk disk;
    run_guarded(steps, typed_command(app), program.name, {disk, diagnostics, reporting});
    disk.report_to(diagnostics);
  } catch (const CLI::Success& success) {
    return app.exit(success);
  } catch (const CLI::ParseError& error) {
    return refuse_usage(typed_command(app), usage_problem(typed_command(app), error.what()));
  } catch (const UsageError& error) {
    return refuse_usage(typed_command(app), error.what());
  }
  print_diagnostics(diagnostics, reporting);
  if (has_no_console && diagnostics.failed())
    host::show_in_message_box(program.name, diagnostics_text(diagnostics, {}));
  return diagnostics.failed() ? exit_failure : 0;
}

std::vector<double> parse_numbers(std::string_view flag, std::string_view text, char separator, std::size_t count) {
  std::vector<double> numbers;
  for (const std::string& piece : CLI::detail::split(std::string(text), separator)) {
    numbers.push_back(number_in_text(piece).value_or(std::nan("")));
  }
  if (numbers.size() == count &&
      std::all_of(numbers.begin(), numbers.end(), [](double n) { return std::isfinite(n); })) {
    return numbers;
  }
  throw UsageError(fmt::format("{}: \"{}\" is not {} numbers with '{}' between them", flag, text, count, separator));
}

}  // namespace spritepipe::terminal
