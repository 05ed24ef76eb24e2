#include "formats/recolor/recolor_file.hpp"

#include "base/diagnostics.hpp"
#include "base/path.hpp"
#include "formats/aseprite/aseprite_file.hpp"
#include "formats/palette/adobe_swatches.hpp"
#include "formats/recolor/aseprite.hpp"
#include "formats/recolor/png.hpp"

namespace spritepipe::formats {

std::unique_ptr<RecolorFile> open_for_recolor(ByteView content, const std::string& file, const RecolorScope& scope) {
  if (is_png(content)) return recolor::open_png(parse_png(content, file), scope);
  if (is_aseprite(content) || palette::is_adobe_swatches(content)) {
    return recolor::open_aseprite(parse_aseprite(content, file), scope);
  }
  throw Failure({.file = file,
                 .cause = content.empty() ? "this file is empty" : "this is neither a PNG nor an .aseprite file",
                 .hint = extension_of(path_of(file)) == ".json" ? "give the export's PNG, or its folder" : ""});
}

}  // namespace spritepipe::formats
