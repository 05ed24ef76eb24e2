#include <fmt/core.h>

#include <memory>

#include "commands/commands.hpp"
#include "commands/embedded_files.hpp"
#include "commands/figures.hpp"
#include "commands/preview/page_data.hpp"
#include "formats/output_guard.hpp"
#include "formats/pack_file.hpp"
#include "formats/writers/compress.hpp"

namespace spritepipe::commands {
namespace preview {
namespace {

struct Options {
  std::string pack;
  std::string output;
};

// Base64 has no character that means anything in HTML, so no name from a user's file can become markup.
std::string deflated_base64(formats::ByteView content) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  formats::Bytes bytes;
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

std::string page_for(const Pack& pack, const std::string& title) {
  std::string page(formats::text_in(embedded_file("page.html")));
  const auto fill = [&](const std::string& name, std::string_view text) {
    page.replace(page.find("{{" + name + "}}"), name.size() + 4, text);
  };
  for (const char* file : {"page.css", "drawing.js", "controls.js", "page.js"})
    fill(file, formats::text_in(embedded_file(file)));
  const std::string data = formats::json_text(page_data(pack, title), formats::JsonStyle::line);
  fill("data", deflated_base64(formats::bytes_of(data)));
  fill("lut", deflated_base64({reinterpret_cast<const std::uint8_t*>(pack.lut().data()), pack.lut().size_bytes()}));
  fill("texels", deflated_base64(pack.pages().texels));
  return page;
}

void run(const Options& options) {
  const formats::Path input = formats::path_of(options.pack);
  const formats::Path output = formats::path_of(options.output);
  formats::refuse_to_overwrite(output, {input});
  formats::refuse_to_overwrite_art(output, formats::OutputKind::other);
  const Pack pack = formats::open_pack(input);
  if (pack.count(Kind::sprite) == 0) throw model::Failure({.file = options.pack, .cause = "it has no sprites"});
  const std::string page = page_for(pack, formats::text_of(input.filename()));
  formats::write_file(output, formats::bytes_of(page));
  fmt::print("{}: {}, {}\n", options.output, counted(pack.count(Kind::sprite), "sprite"), bytes_text(page.size()));
}

}  // namespace
}  // namespace preview

void add_preview(Flags& program) {
  const auto options = std::make_shared<preview::Options>();
  Flags flags = program.command("preview", "Write one web page that plays every clip, with outfit and palette pickers");
  flags.value("PACK", "FILE", options->pack, "The pack to show").required();
  flags.value("-o,--output", "FILE", options->output, "The page, which needs no other file and no server").required();
  flags.examples("  spritepipe preview cast.spak -o cast.html");
  flags.run([options](model::Diagnostics&) { preview::run(*options); });
}

}  // namespace spritepipe::commands
