#pragma once

#include <set>

#include "model/palette.hpp"
#include "packs/pack_bytes.hpp"
#include "support/aseprite_builder.hpp"
#include "support/command_line.hpp"

namespace spritepipe::testing {

using Paths = std::set<std::string>;

inline Paths files_below(const std::string& folder) {
  Paths files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) files.insert(entry.path().lexically_relative(folder).generic_string());
  }
  return files;
}

inline std::string hex(char letter) { return model::hex_of(art::color(letter)); }

inline void write_pack(const std::string& file, const std::vector<model::Sprite>& sprites,
                       const bake::Options& options = {}) {
  write_file(file, packs::file_bytes(art::baked(sprites, options)));
}

/// A project in `art`: a body of two frames with a slice and an event, a hat, and a ramp whose variant is `gold`.
/// `more` is further keys, each after a comma.
inline void write_cast(const std::string& pack, char gold = 'g', const std::string& more = "") {
  const auto sprite = [](const std::string& first, const std::string& second) {
    return AsepriteBuilder({{4, 1}}, 80)
        .layer("main")
        .tags({{"run", 0, 1}})
        .slice({"hit", {{1, {0, 0, 1, 1}}}})
        .cel({0, {0, 0, 4, 1}}, rgba_bytes(art::image(first).pixels))
        .frame(40)
        .cel({0, {0, 0, 4, 1}}, rgba_bytes(art::image(second).pixels))
        .user_text("event:step")
        .bytes();
  };
  write_file("art/hero.aseprite", sprite("bb..", "cc.."));
  write_file("art/hat/cap.aseprite", sprite(".h..", "..h."));
  write_text("art/spritepipe.json",
             R"({"sources": ".", "bodies": {"hero": {"slots": ["main", "hat"]}}, "ramps": {"felt": {"colors": [")" +
                 hex('h') + R"("], "variants": {"gold": [")" + hex(gold) + "\"]}}}" + more + "}");
  succeed({"build", "art", "-o", pack});
}

}  // namespace spritepipe::testing
