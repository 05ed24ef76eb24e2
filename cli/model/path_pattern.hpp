#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/origin.hpp"

namespace spritepipe::model {

/// The five things that a path in a wardrobe can name.
enum class Capture { item, body, piece, color, clip };
inline constexpr std::array<std::string_view, 5> capture_words{"item", "body", "piece", "color", "clip"};

struct PathMatch {
  std::array<std::string, capture_words.size()> captured{};  ///< Empty for what the path does not name.
  /// The path up to the end of `{item}`, less the other captures and the optional parts.
  std::string item_path{};

  [[nodiscard]] const std::string& operator[](Capture capture) const {
    return captured[static_cast<std::size_t>(capture)];
  }
};

/// A pattern over paths, such as `Hair/{item}/[{piece}/][{color}/]{clip}.png`.
///   - `{item}` captures as few characters as it can, within one folder's or file's name.
///   - `{item:Helm *|Hood}` captures only what fits one of those patterns, and may then cross folders.
///   - `[...]` is optional, and is tried before it is left out.
///   - `*`, `?` and `**` mean what they do in other patterns.
class PathPattern {
 public:
  /// Whether a capture may be this text. It lets `{body}` and `{piece}` take only names that the project knows.
  using Accepts = std::function<bool(Capture, std::string_view)>;

  /// Throws Failure for a malformed pattern.
  explicit PathPattern(Name text);

  [[nodiscard]] const Name& text() const { return text_; }
  [[nodiscard]] bool has(Capture capture) const;
  [[nodiscard]] std::optional<PathMatch> match(std::string_view path, const Accepts& accepts) const;

  struct Token {
    enum class Type { letters, one_character, within_name, whole_folders, anything, capture };
    Type type = Type::letters;
    std::string letters{};
    Capture capture = Capture::item;
    std::vector<std::string> choices{};  ///< Of a capture; empty for any one name.
    bool optional = false;
  };

 private:
  Name text_;
  std::vector<std::vector<Token>> variants_;  // One for each way to keep or leave out the optional parts.
};

}  // namespace spritepipe::model
