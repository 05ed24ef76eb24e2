#include "tools/preview/page.hpp"

#include <cstdint>
#include <string_view>

#include "base/diagnostics.hpp"
#include "base/path.hpp"
#include "formats/zlib/compress.hpp"
#include "packs/page_data.hpp"
#include "tools/embedded_files.hpp"

namespace spritepipe::tools::preview {
namespace {

// Base64 has no character that means anything in HTML, so no name from a user's file can become markup.
std::string deflated_base64(ByteView content) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  Bytes bytes;
  formats::append_zlib(bytes, content, 6);
  std::string text;
  for (std::size_t first = 0; first < bytes.size(); first += 3) {
    std::uint32_t group = 0;
    for (std::size_t byte = first; byte < first + 3; ++byte)
      group = group << 8 | (byte < bytes.size() ? bytes[byte] : 0);
    for (std::size_t digit = 0; digit < 4; ++digit)
      text += first + digit <= bytes.size() ? digits[group >> (18 - 6 * digit) & 63] : '=';
  }
  return text;
}

}  // namespace

std::string page_for(const Pack& pack, const std::string& file) {
  if (pack.count(Kind::sprite) == 0) throw Failure({.file = file, .cause = "it has no sprites"});
  std::string page(text_in(embedded_file("page.html")));
  const auto fill = [&](const std::string& name, std::string_view text) {
    page.replace(page.find("{{" + name + "}}"), name.size() + 4, text);
  };
  for (const char* part : {"page.css", "drawing.js", "controls.js", "page.js"})
    fill(part, text_in(embedded_file(part)));
  const std::string data = json_text(packs::page_data(pack, text_of(path_of(file).filename())), JsonStyle::line);
  fill("data", deflated_base64(bytes_of(data)));
  fill("lut", deflated_base64({reinterpret_cast<const std::uint8_t*>(pack.lut().data()), pack.lut().size_bytes()}));
  fill("texels", deflated_base64(pack.pages().texels));
  return page;
}

}  // namespace spritepipe::tools::preview
