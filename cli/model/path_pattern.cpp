#include "model/path_pattern.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "base/lists.hpp"
#include "base/nearest_name.hpp"
#include "model/project_names.hpp"

namespace spritepipe::model {
namespace {

using Token = PathPattern::Token;
using Tokens = std::vector<Token>;

// Each optional part doubles the variants.
constexpr std::size_t most_variants = 64;

[[noreturn]] void refuse_pattern(const Name& pattern, const std::string& cause, std::string hint = {}) {
  throw Failure(pattern.origin.says(fmt::format("in the path \"{}\", {}", pattern.text, cause), std::move(hint)));
}

Token capture_token(const Name& pattern, std::string_view inside) {
  const std::string_view word = inside.substr(0, inside.find(':'));
  const auto* known = std::ranges::find(capture_words, word);
  if (known == capture_words.end()) {
    refuse_pattern(pattern, fmt::format("{{{}}} is no capture", word),
                   nearest_name_hint(word, {capture_words.begin(), capture_words.end()}));
  }
  Token token{.type = Token::Type::capture, .capture = static_cast<Capture>(known - capture_words.begin())};
  if (word.size() < inside.size()) token.choices = split_at(inside.substr(word.size() + 1), '|');
  return token;
}

// Removes one token from the start of `rest`.
Token take_token(const Name& pattern, std::string_view& rest) {
  const auto take = [&](std::size_t length) {
    const std::string_view taken = rest.substr(0, length);
    rest.remove_prefix(taken.size());
    return taken;
  };
  if (rest.starts_with('{')) {
    const std::size_t end = rest.find('}');
    if (end == std::string_view::npos) refuse_pattern(pattern, "a { is never closed");
    return capture_token(pattern, take(end + 1).substr(1, end - 1));
  }
  using Type = Token::Type;
  for (const auto& [spelling, type] : {std::pair<std::string_view, Type>{"**/", Type::whole_folders},
                                       {"**", Type::anything},
                                       {"*", Type::within_name},
                                       {"?", Type::one_character}}) {
    if (rest.starts_with(spelling)) return {type, std::string(take(spelling.size()))};
  }
  return {Type::letters, std::string(take(rest.find_first_of("{[]*?", 1)))};
}

std::vector<Tokens> variants_of_pattern(const Name& pattern) {
  std::vector<Tokens> variants(1);
  std::optional<Tokens> optional_part;
  for (std::string_view rest = pattern.text; !rest.empty();) {
    const char next = rest.front();
    if (next != '[' && next != ']') {
      Token token = take_token(pattern, rest);
      token.optional = optional_part.has_value();
      if (optional_part) optional_part->push_back(token);
      for (Tokens& variant : optional_part ? std::span<Tokens>() : variants) variant.push_back(token);
      continue;
    }
    rest.remove_prefix(1);
    if ((next == '[') == optional_part.has_value())
      refuse_pattern(pattern, "[ and ] do not pair up", "write ? for a bracket in a name");
    if (next == '[') {
      optional_part.emplace();
      continue;
    }
    std::vector<Tokens> doubled;
    for (const Tokens& variant : variants) {
      append(doubled.emplace_back(variant), optional_part.value_or(Tokens{}));
      doubled.push_back(variant);
    }
    variants = std::move(doubled);
    optional_part.reset();
    if (variants.size() > most_variants) refuse_pattern(pattern, "there are more than 6 optional parts");
  }
  if (optional_part) refuse_pattern(pattern, "a [ is never closed");
  return variants;
}

// Gives each token a stretch of the path, trying the shortest first and backing up when the rest cannot follow.
class PathMatcher {
 public:
  PathMatcher(const Tokens& tokens, std::string_view path, const PathPattern::Accepts& accepts)
      : tokens_(tokens), path_(path), accepts_(accepts) {}

  std::optional<PathMatch> match() {
    if (!match_from(0, 0)) return std::nullopt;
    std::ranges::reverse(stretches_);
    PathMatch found;
    std::string name;
    for (std::size_t index = 0; index < tokens_.size(); ++index) {
      const Token& token = tokens_[index];
      const bool is_capture = token.type == Token::Type::capture;
      const bool is_item = is_capture && token.capture == Capture::item;
      if (is_capture) found.captured[static_cast<std::size_t>(token.capture)] = stretches_[index];
      if (is_item || (!is_capture && !token.optional)) {
        name += stretches_[index];
      } else {
        name += stretches_[index].ends_with('/') ? std::string{gap, '/'} : std::string{gap};
      }
      if (is_item) found.item_path = without_gaps(name);
    }
    return found;
  }

 private:
  static constexpr char gap = '\0';  // Stands where something was left out of the item's name.

  // A gap takes along the separator on one side of it, and a folder's name that is then empty goes too.
  static std::string without_gaps(const std::string& name) {
    constexpr std::string_view separators = " _-.";
    std::string whole;
    for (std::string step : split_at(name, '/')) {
      for (std::size_t at = step.find(gap); at != std::string::npos; at = step.find(gap)) {
        const std::size_t after = step.find_first_not_of(separators, at + 1);
        const std::size_t first =
            after == std::string::npos && at > 0 ? step.find_last_not_of(separators, at - 1) + 1 : at;
        step.erase(first, after == std::string::npos ? after : after - first);
      }
      if (!step.empty()) whole += (whole.empty() ? "" : "/") + step;
    }
    return whole;
  }

  [[nodiscard]] bool can_be(const Token& token, std::string_view text) const {
    switch (token.type) {
      case Token::Type::one_character: return glob_matches("?", text);
      case Token::Type::whole_folders: return text.empty() || text.ends_with('/');
      case Token::Type::capture: {
        const auto fits = [&](const std::string& choice) { return glob_matches(choice, text); };
        return !text.empty() && (token.choices.empty() || std::ranges::any_of(token.choices, fits)) &&
               accepts_(token.capture, text);
      }
      default: return true;
    }
  }

  [[nodiscard]] static bool crosses_folders(const Token& token) {
    const auto has_folders = [](const std::string& choice) {
      return choice.find('/') != std::string::npos || choice.find("**") != std::string::npos;
    };
    return token.type == Token::Type::whole_folders || token.type == Token::Type::anything ||
           std::ranges::any_of(token.choices, has_folders);
  }

  // A quick look at the next token, which spares most of the work of trying a stretch.
  [[nodiscard]] bool could_continue(std::size_t index, std::size_t at) const {
    if (index == tokens_.size()) return at == path_.size();
    return tokens_[index].type != Token::Type::letters || path_.substr(at).starts_with(tokens_[index].letters);
  }

  bool match_from(std::size_t index, std::size_t at) {
    if (!could_continue(index, at)) return false;
    if (index == tokens_.size()) return true;
    const Token& token = tokens_[index];
    const bool is_fixed = token.type == Token::Type::letters;
    const std::size_t shortest = at + (is_fixed ? token.letters.size() : 0);
    std::size_t longest = crosses_folders(token) ? path_.size() : std::min(path_.find('/', at), path_.size());
    if (is_fixed) longest = shortest;
    for (std::size_t end = shortest; end <= longest; ++end) {
      const std::string_view text = path_.substr(at, end - at);
      if (!could_continue(index + 1, end) || !can_be(token, text) || !match_from(index + 1, end)) continue;
      stretches_.push_back(text);
      return true;
    }
    return false;
  }

  const Tokens& tokens_;
  std::string_view path_;
  const PathPattern::Accepts& accepts_;
  std::vector<std::string_view> stretches_;  // Filled from the last token to the first.
};

}  // namespace

PathPattern::PathPattern(Name text) : text_(std::move(text)), variants_(variants_of_pattern(text_)) {}

bool PathPattern::has(Capture capture) const {
  const auto is_it = [&](const Token& token) { return token.type == Token::Type::capture && token.capture == capture; };
  return std::ranges::any_of(variants_.front(), is_it);
}

std::optional<PathMatch> PathPattern::match(std::string_view path, const Accepts& accepts) const {
  for (const Tokens& tokens : variants_) {
    if (std::optional<PathMatch> found = PathMatcher(tokens, path, accepts).match()) return found;
  }
  return std::nullopt;
}

}  // namespace spritepipe::model
