#include "build/sources/sequences.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "build/sources/kind.hpp"
#include "formats/image/named_grid.hpp"
#include "formats/sheet/labels.hpp"
#include "model/project_names.hpp"

namespace spritepipe::build {
namespace {

struct NumberedImage {
  int number;
  Source source;
};

std::string sequence_name(const Files& files, const std::string& stem, const Path& file) {
  const std::string name = stem.substr(0, stem.find_last_not_of(" _-./(") + 1);
  return name.empty() ? text_of(files.absolute(file).parent_path().filename()) : name;
}

Source joined_sequence(const Files& files, const std::string& stem, std::vector<NumberedImage>& images,
                       Diagnostics& diagnostics) {
  // One numbered image among others, such as tile2.png, is no sequence.
  if (images.size() == 1 && !stem.empty() && !stem.ends_with('/')) return images.front().source;
  std::ranges::stable_sort(images, {}, &NumberedImage::number);
  Source sequence = images.front().source;
  sequence.name = sequence_name(files, stem, sequence.files.front());
  for (std::size_t index = 1; index < images.size(); ++index) {
    const Path& file = images[index].source.files.front();
    const int step = images[index].number - images[index - 1].number;
    const std::string before = text_of(sequence.files.back().filename());
    if (step == 0)
      diagnostics.error({.file = text_of(file),
                         .cause = fmt::format("this has the same number as {}", before),
                         .hint = "rename or remove one of them"});
    if (step > 1)
      diagnostics.warn({.file = text_of(file),
                        .cause = fmt::format("this follows {}; the numbers between them are missing", before)});
    sequence.files.push_back(file);
  }
  return sequence;
}

}  // namespace

std::vector<Source> joined_sequences(const Files& files, std::vector<Source> sources, Diagnostics& diagnostics) {
  std::vector<Source> joined;
  std::map<std::pair<std::string, Path>, std::vector<NumberedImage>> sequences;
  for (Source& source : sources) {
    // File managers number copies as "run (1).png".
    const formats::sheet::NameParts parts = formats::sheet::parts_of_name(
        std::string_view(source.name).substr(0, source.name.size() - (source.name.ends_with(')') ? 1 : 0)));
    // The 8 of "run_strip8" and the 32 of "run_32x32" number no frame.
    const std::string own_name = model::last_component(source.name);
    const std::optional<formats::NamedGrid> grid = formats::grid_in_name(own_name);
    const bool number_is_grid = grid && grid->ends_name;
    if (parts.number && !number_is_grid && source.files.size() == 1 &&
        kind_by_extension(source.files.front()) == SourceKind::image) {
      std::vector<NumberedImage>& images = sequences[{parts.stem, source.files.front().parent_path()}];
      images.push_back({*parts.number, std::move(source)});
    } else {
      joined.push_back(std::move(source));
    }
  }
  for (auto& [key, images] : sequences) joined.push_back(joined_sequence(files, key.first, images, diagnostics));
  return joined;
}

}  // namespace spritepipe::build
