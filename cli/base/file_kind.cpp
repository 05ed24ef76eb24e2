#include "base/file_kind.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/unicode.hpp"

namespace spritepipe::inline base {
namespace {

struct KindFacts {
  std::string_view words;
  std::string_view extension{};
  std::string_view signature{};
  std::size_t offset = 0;
};

// In the order of FileKind, which is also the order in which signatures are tried.
constexpr std::array<KindFacts, 14> kinds{{
    {"a file of another kind"},
    {"a PNG picture", ".png", "\x89PNG"},
    {"a GIF picture", ".gif", "GIF8"},
    {"an Aseprite file", ".aseprite", "\xE0\xA5", 4},
    {"a BMP picture", ".bmp", "BM"},
    {"a file of Adobe swatches", ".ase", "ASEF"},
    {"a JPEG picture", ".jpg", "\xFF\xD8\xFF"},
    {"a WebP picture", ".webp", "WEBP", 8},
    {"a Photoshop document", ".psd", "8BPS"},
    {"a pack", ".spak", "SPAK"},
    {"a web page", ".html", "<!DOCTYPE html>"},
    {"a header of ids", "", "// Written by `spritepipe build --header`"},
    {"a depfile", ".d"},
    {"a JSON file", ".json"},
}};

bool starts_as_json_object(ByteView start) {
  constexpr std::string_view blank = " \t\r\n";
  const std::string text = peeked_text(start);
  const std::size_t brace = text.find_first_not_of(blank);
  if (brace == std::string::npos || text[brace] != '{') return false;
  const std::size_t quote = text.find_first_not_of(blank, brace + 1);
  return quote != std::string::npos && text[quote] == '"';
}

}  // namespace

FileKind kind_of(ByteView content) {
  const ByteView start = content.first(std::min(content.size(), signature_bytes));
  const std::string_view text = text_in(start);
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    const KindFacts& facts = kinds[kind];
    if (facts.signature.empty() || text.size() < facts.offset) continue;
    if (text.substr(facts.offset).starts_with(facts.signature)) return static_cast<FileKind>(kind);
  }
  if (text.substr(0, text.find('\n')).ends_with(": \\")) return FileKind::depfile;
  return starts_as_json_object(start) ? FileKind::json : FileKind::unknown;
}

std::string_view kind_in_words(FileKind kind) { return kinds.at(static_cast<std::size_t>(kind)).words; }

std::string_view usual_extension(FileKind kind) { return kinds.at(static_cast<std::size_t>(kind)).extension; }

}  // namespace spritepipe::inline base
