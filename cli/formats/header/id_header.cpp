#include "formats/header/id_header.hpp"

#include <fmt/format.h>

#include <array>
#include <map>
#include <set>
#include <string_view>

#include "base/printable.hpp"

namespace spritepipe::formats {
namespace header {
namespace {

struct KindWords {
  Kind kind;
  const char* name;
  const char* type;
};

constexpr std::array<KindWords, 12> kinds{{{Kind::sprite, "sprite", "SpriteId"},
                                           {Kind::layer, "layer", "LayerId"},
                                           {Kind::clip, "clip", "ClipId"},
                                           {Kind::slice, "slice", "SliceId"},
                                           {Kind::event, "event", "EventId"},
                                           {Kind::palette, "palette", "PaletteId"},
                                           {Kind::ramp, "ramp", "RampId"},
                                           {Kind::body, "body", "BodyId"},
                                           {Kind::slot, "slot", "SlotId"},
                                           {Kind::part, "part", "PartId"},
                                           {Kind::set, "set", "SetId"},
                                           {Kind::animation, "animation", "AnimationId"}}};

// Keywords, and the lower-case macros of compilers and system headers.
constexpr std::string_view reserved_words =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class"
    " co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue contract_assert"
    " decltype default delete do double dynamic_cast else enum explicit export extern false float for friend goto if"
    " import inline int long module mutable namespace new noexcept not not_eq nullptr operator or or_eq private"
    " protected public register reinterpret_cast requires return short signed sizeof static static_assert static_cast"
    " struct switch template this thread_local throw true try typedef typeid typename typeof union unsigned using"
    " virtual void volatile wchar_t while xor xor_eq cdecl errno far hyper i386 interface linux near pascal small"
    " stderr stdin stdout sun unix ";

bool is_upper(char letter) { return letter >= 'A' && letter <= 'Z'; }
bool is_lower(char letter) { return letter >= 'a' && letter <= 'z'; }
bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

// In snake case, which no all-capitals macro can meet.
std::string identifier(std::string_view name) {
  std::string word;
  char previous = 0;
  for (const char letter : name) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool plain = is_upper(letter) || is_lower(letter) || is_digit(letter);
    const bool breaks = (!plain && byte < 0x80) || (is_upper(letter) && is_lower(previous));
    if (breaks && !word.empty() && word.back() != '_') word += '_';
    if (plain) word += is_upper(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
    if (byte >= 0x80) word += fmt::format("{}{:02x}", byte >= 0xC0 ? "x" : "", byte);
    previous = letter;
  }
  if (word.ends_with('_')) word.pop_back();
  if (word.empty()) return "unnamed";
  if (is_digit(word.front())) return "n" + word;
  return reserved_words.find(" " + word + " ") == std::string_view::npos ? word : word + "_";
}

// A name that is an identifier as it stands keeps it; others that come out the same are numbered.
std::vector<std::string> identifiers(const Pack& pack, Kind kind, std::uint32_t first, std::uint32_t count) {
  std::vector<std::string> words(count);
  std::set<std::string> taken;
  std::map<std::string, int> last_number;
  for (const bool as_it_stands : {true, false}) {
    for (std::uint32_t i = 0; i < count; ++i) {
      const std::string_view name = pack.name(kind, first + i);
      const std::string plain = identifier(name);
      // The first part of an item stands for all its cuts and colours.
      const bool repeats_an_item = kind == Kind::part && i > 0 && pack.name(kind, first + i - 1) == name;
      if (name.empty() || repeats_an_item || (plain == name) != as_it_stands) continue;
      words[i] = plain;
      while (!taken.insert(words[i]).second) {
        words[i] = fmt::format("{}{}{}", plain, plain.ends_with('_') ? "" : "_", ++last_number[plain] + 1);
      }
    }
  }
  return words;
}

// A compiler refuses a change of writing direction even in a comment.
std::string comment_naming(std::string_view name) { return fmt::format("  // \"{}\"", printable(name)); }

std::string id_block(const Pack& pack, const KindWords& kind, const std::string& scope, std::uint32_t first,
                     std::uint32_t count) {
  std::string lines;
  const std::vector<std::string> words = identifiers(pack, kind.kind, first, count);
  for (std::uint32_t i = 0; i < count; ++i) {
    if (words[i].empty()) continue;
    const std::string_view name = pack.name(kind.kind, first + i);
    lines += fmt::format("inline constexpr ::spritepipe::{} {}{{{}}};{}\n", kind.type, words[i], first + i,
                         words[i] == name ? "" : comment_naming(name));
  }
  return lines.empty() ? lines : fmt::format("namespace {0} {{\n{1}}}  // namespace {0}\n\n", scope, lines);
}

std::string id_blocks(const Pack& pack, const KindWords& kind) {
  if (kind.kind != Kind::layer && kind.kind != Kind::clip)
    return id_block(pack, kind, kind.name, 0, pack.count(kind.kind));
  std::string blocks;
  const std::vector<std::string> sprites = identifiers(pack, Kind::sprite, 0, pack.count(Kind::sprite));
  for (std::uint32_t i = 0; i < sprites.size(); ++i) {
    const SpriteInfo sprite = pack.sprite(SpriteId{i});
    const std::string scope = fmt::format("{}::{}", kind.name, sprites[i].empty() ? "unnamed" : sprites[i]);
    blocks += kind.kind == Kind::clip ? id_block(pack, kind, scope, sprite.first_clip.index, sprite.clip_count)
                                      : id_block(pack, kind, scope, sprite.first_layer.index, sprite.layer_count);
  }
  return blocks;
}

// The header's function and this one both take the FNV-1a hash of all names.
std::string matching_function(const Pack& pack) {
  std::string counts;
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const KindWords& kind : kinds) {
    counts += fmt::format("{}{}", counts.empty() ? "" : ", ", pack.count(kind.kind));
    for (std::uint32_t i = 0; i < pack.count(kind.kind); ++i) {
      for (const char letter : pack.name(kind.kind, i))
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
      hash *= 0x100000001b3;
    }
  }
  return fmt::format(
      R"(/// Whether the ids above mean the same in `pack`. They do after edits to the art, and with add-ons.
[[nodiscard]] inline bool matches(const ::spritepipe::Pack& pack) noexcept {{
  constexpr ::std::uint32_t counts[] = {{{}}};
  ::std::uint64_t hash = 0xcbf29ce484222325;
  for (::std::uint8_t kind = 0; kind < {}; ++kind) {{
    for (::std::uint32_t index = 0; index < counts[kind]; ++index) {{
      for (const char letter : pack.name(static_cast<::spritepipe::Kind>(kind), index)) {{
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
      }}
      hash *= 0x100000001b3;
    }}
  }}
  return hash == {:#018x};
}}
)",
      counts, kinds.size(), hash);
}

}  // namespace
}  // namespace header

std::string id_header(const Pack& pack, const std::string& name) {
  std::string scope = header::identifier(name);
  if (scope == "std" || scope == "spritepipe" || scope == "main") scope += "_ids";
  std::string blocks;
  for (const header::KindWords& kind : header::kinds) blocks += header::id_blocks(pack, kind);
  return fmt::format(
      "// Written by `spritepipe build --header`. Do not edit.\n#pragma once\n\n#include <cstdint>\n"
      "#include <spritepipe/pack.hpp>\n\nnamespace {0} {{\n\n{1}{2}\n}}  // namespace {0}\n",
      scope, blocks, header::matching_function(pack));
}

}  // namespace spritepipe::formats
