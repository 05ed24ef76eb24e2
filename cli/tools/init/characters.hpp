#pragma once

#include <string>
#include <vector>

#include "tools/init/folder_scan.hpp"

namespace spritepipe::tools::init {

/// One animation of a character, or all of them if its file has several tags.
struct CharacterArt {
  std::string sprite{};  ///< Its name in the pack.
  std::vector<Path> files{};
  const model::Sprite* first = nullptr;  ///< As the scan read the first of the files.
  bool is_sequence = false;
  std::string clip{};  ///< Empty if its tags are the clips.
};

struct Character {
  std::string name{};
  std::vector<CharacterArt> art{};
};

/// The characters that wear nothing: each folder or name with a file for each animation, and each file whose tags are a
/// character's. Numbered pictures are taken for the frames of one animation, unless they are strips.
[[nodiscard]] std::vector<Character> find_characters(const Files& files, const FolderScan& scan);

/// Whether the sprite is a picture file that was read as one frame.
[[nodiscard]] bool is_uncut_picture(const model::Sprite& sprite);

}  // namespace spritepipe::tools::init
