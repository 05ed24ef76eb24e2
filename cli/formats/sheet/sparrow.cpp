#include "formats/sheet/sparrow.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/sheet/packer_fields.hpp"
#include "formats/sheet/sheet_value.hpp"

namespace spritepipe::formats::sheet {
namespace {

class SparrowReader {
 public:
  SparrowReader(std::string_view text, const std::string& file) : text_(text), file_(file) {}

  SheetData read() {
    pugi::xml_document document;
    // The text is UTF-8 by now, whatever its declaration says.
    const pugi::xml_parse_result parsed =
        document.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed)
      throw Failure(
          origin_at(parsed.offset)
              .says(fmt::format("the XML is damaged: {}", lower_case(parsed.description())), "export it again"));
    const pugi::xml_node atlas = document.child("TextureAtlas");
    SheetData data{.file = file_, .writer = Writer::other_packer, .list_name = "SubTexture"};
    if (text_.find("TexturePacker") != std::string_view::npos) data.writer = Writer::texture_packer;
    data.pages = {{.image = atlas.attribute("imagePath").value(), .file = file_}};
    for (const pugi::xml_node node : atlas.children("SubTexture"))
      data.entries.push_back(read_entry(node, data.entries.size()));
    if (!data.entries.empty()) return data;
    throw Failure({.file = file_,
                   .cause = "this XML has no TextureAtlas with SubTexture elements, so it is no Sparrow atlas",
                   .hint = "export it as Sparrow or Starling XML, or as JSON"});
  }

 private:
  // Offsets come in rising order, so the lines are counted once.
  Origin origin_at(std::ptrdiff_t offset) {
    for (; counted_ < std::min(offset, std::ssize(text_)); ++counted_) {
      if (text_[counted_] != '\n') continue;
      ++line_;
      line_start_ = counted_ + 1;
    }
    return {file_, line_, static_cast<int>(counted_ - line_start_) + 1};
  }

  Entry read_entry(pugi::xml_node node, std::size_t number) {
    Origin origin = origin_at(node.offset_debug() - 1);
    origin.place = fmt::format("SubTexture[{}]", number);
    const auto exact = [&](const char* name) -> std::optional<double> {
      const pugi::xml_attribute attribute = node.attribute(name);
      if (!attribute) return std::nullopt;
      const std::optional<double> value = number_in_text(attribute.value());
      if (value && std::abs(*value) <= farthest_coordinate) return value;
      throw Failure(origin.says(fmt::format("{}=\"{}\" is no number of pixels", name, attribute.value())));
    };
    const auto whole = [&](const char* name) { return static_cast<int>(std::lround(exact(name).value_or(0))); };
    const auto required = [&](const char* name) {
      if (exact(name).value_or(-1) >= 0) return whole(name);
      throw Failure(origin.says(fmt::format("\"{}\" is missing or negative", name)));
    };

    Entry entry{.name = node.attribute("name").value(), .line = origin.line, .column = origin.column, .number = number};
    // Unlike JSON's, this size is as on the sheet, also when the frame is rotated.
    entry.stored = {required("x"), required("y"), required("width"), required("height")};
    entry.rotated = node.attribute("rotated").as_bool();
    entry.position = {-whole("frameX"), -whole("frameY")};
    entry.canvas = {whole("frameWidth"), whole("frameHeight")};
    if (entry.canvas.width <= 0 || entry.canvas.height <= 0) {
      // Adobe Animate writes an empty frame with no size at all.
      entry.canvas = {std::max(entry.stored.width, 1), std::max(entry.stored.height, 1)};
      if (entry.rotated) std::swap(entry.canvas.width, entry.canvas.height);
      entry.position = {};
    }
    if (exact("pivotX") || exact("pivotY")) entry.pivot = {exact("pivotX").value_or(0), exact("pivotY").value_or(0)};
    hold_all_pixels(entry);
    if (const std::optional<std::string> fault = canvas_fault(entry)) throw Failure(origin.says(*fault));
    return entry;
  }

  std::string_view text_;
  const std::string& file_;
  std::ptrdiff_t counted_ = 0;
  std::ptrdiff_t line_start_ = 0;
  int line_ = 1;
};

}  // namespace

bool is_sparrow_atlas(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  return start != std::string_view::npos && text[start] == '<' && text.find("<TextureAtlas") != std::string_view::npos;
}

SheetData read_sparrow_atlas(std::string_view text, const std::string& file) {
  return SparrowReader(text, file).read();
}

}  // namespace spritepipe::formats::sheet
