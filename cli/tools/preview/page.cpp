#include "tools/preview/page.hpp"

extern "C" {
#include <b64/cencode.h>
}

#include <cstdint>
#include <string_view>

#include "base/diagnostics.hpp"
#include "base/path.hpp"
#include "build/embedded_files.hpp"
#include "formats/zlib/compress.hpp"
#include "model/project_names.hpp"
#include "packs/page_data.hpp"

namespace spritepipe::tools::preview {
namespace {

// Base64 has no character that means anything in HTML, so no name from a user's file can become markup.
std::string deflated_base64(ByteView content) {
  constexpr int zlib_level = 6;
  Bytes packed;
  formats::append_zlib(packed, content, zlib_level);
  std::string text(2 * packed.size(), '\0');  // Four characters for three bytes, and the line breaks.
  base64_encodestate state;
  base64_init_encodestate(&state);
  auto size = base64_encode_block(text_in(packed).data(), static_cast<int>(packed.size()), text.data(), &state);
  size += base64_encode_blockend(text.data() + size, &state);
  text.resize(size);
  std::erase(text, '\n');
  return text;
}

// The page loads nothing, so its modules become one. Each comes after those that it imports from, a line for each.
std::string joined_modules() {
  std::string joined;
  for (const char* module : {"data.js", "dressing.js", "drawing.js", "look.js", "controls.js", "cards.js", "page.js"}) {
    for (const std::string& line : model::split_at(text_in(build::embedded_file(module)), '\n')) {
      if (!line.starts_with("import ")) joined += line + '\n';
    }
  }
  return joined;
}

}  // namespace

std::string page_for(const Pack& pack, const std::string& file) {
  if (pack.count(Kind::sprite) == 0) throw Failure({.file = file, .cause = "it has no sprites"});
  std::string page(text_in(build::embedded_file("page.html")));
  const auto fill = [&](const std::string& name, std::string_view text) {
    page.replace(page.find("{{" + name + "}}"), name.size() + 4, text);
  };
  fill("page.css", text_in(build::embedded_file("page.css")));
  fill("modules", joined_modules());
  const std::string data = json_text(packs::page_data(pack, text_of(path_of(file).filename())), JsonStyle::tight);
  fill("data", deflated_base64(bytes_of(data)));
  fill("lut", deflated_base64({reinterpret_cast<const std::uint8_t*>(pack.lut().data()), pack.lut().size_bytes()}));
  fill("texels", deflated_base64(pack.pages().texels));
  return page;
}

}  // namespace spritepipe::tools::preview
