#include <fmt/format.h>

#include <bit>
#include <cmath>

#include "base/json.hpp"
#include "base/limits.hpp"
#include "formats/aseprite/chunks.hpp"

namespace spritepipe::formats {
namespace {

enum class PropertyType {
  mixed,
  boolean,
  int8,
  uint8,
  int16,
  uint16,
  int32,
  uint32,
  int64,
  uint64,
  fixed,
  single,
  real,
  text,
  point,
  size,
  rect,
  list,
  map,
  uuid,
};

/// JSON readers keep numbers as doubles, so one that would change becomes a string.
template <class Whole>
Json exact_json_of(Whole value) {
  return std::abs(static_cast<double>(value)) < 0x1p53 ? Json(value) : Json(std::to_string(value));
}

Json finite_json_of(double value) { return std::isfinite(value) ? Json(value) : Json(); }

class PropertyReader {
 public:
  PropertyReader(ByteReader& reader, const std::string& file) : reader_(reader), file_(file) {}

  void read_members(Json& object, int depth) {
    for (std::uint32_t left = reader_.dword(); left > 0; --left) {
      std::string name = reader_.text();
      object.items.push_back(value(next_type(), depth));
      object.items.back().key = std::move(name);
    }
  }

 private:
  PropertyType next_type() { return static_cast<PropertyType>(reader_.word()); }

  Json value(PropertyType type, int depth) {
    limits::check(depth, limits::json_depth, "levels of nested properties", file_);
    limits::check(++values_, limits::properties, "properties of one item", file_);
    switch (type) {
      case PropertyType::boolean: return reader_.byte() != 0;
      case PropertyType::int8: return static_cast<std::int8_t>(reader_.byte());
      case PropertyType::uint8: return reader_.byte();
      case PropertyType::int16: return reader_.signed_word();
      case PropertyType::uint16: return reader_.word();
      case PropertyType::int32: return reader_.signed_dword();
      case PropertyType::uint32: return reader_.dword();
      case PropertyType::int64: return exact_json_of(static_cast<std::int64_t>(reader_.number(8)));
      case PropertyType::uint64: return exact_json_of(reader_.number(8));
      case PropertyType::fixed: return reader_.signed_dword() / 65536.0;
      case PropertyType::single: return finite_json_of(std::bit_cast<float>(reader_.dword()));
      case PropertyType::real: return finite_json_of(std::bit_cast<double>(reader_.number(8)));
      case PropertyType::text: return reader_.text();
      case PropertyType::point: return figures({"x", "y"});
      case PropertyType::size: return figures({"w", "h"});
      case PropertyType::rect: return figures({"x", "y", "w", "h"});
      case PropertyType::list: return list(depth + 1);
      case PropertyType::map: return map(depth + 1);
      case PropertyType::uuid: return uuid();
      default: reader_.refuse(fmt::format("property type {} is unknown", static_cast<int>(type)));
    }
  }

  Json figures(std::initializer_list<const char*> names) {
    Json object = Json::object();
    for (const char* name : names) object.set(name, reader_.signed_dword());
    return object;
  }

  Json list(int depth) {
    Json array = Json::array();
    const std::uint32_t count = reader_.dword();
    const PropertyType type = next_type();
    while (array.items.size() < count) array.push(value(type == PropertyType::mixed ? next_type() : type, depth));
    return array;
  }

  Json map(int depth) {
    Json object = Json::object();
    read_members(object, depth);
    return object;
  }

  Json uuid() {
    std::string text;
    for (int i = 0; i < 16; ++i)
      text += fmt::format("{}{:02x}", i >= 4 && i <= 10 && i % 2 == 0 ? "-" : "", reader_.byte());
    return text;
  }

  ByteReader& reader_;
  const std::string& file_;
  std::int64_t values_ = 0;
};

std::string properties_as_json(ByteReader& reader, const ExternalNames& extensions, const std::string& file) {
  reader.take(4);
  PropertyReader properties(reader, file);
  Json all = Json::object();
  const std::uint32_t maps = reader.dword();
  constexpr std::int64_t most_maps = 256;
  limits::check(maps, most_maps, "extensions with properties on one item", file);
  for (std::uint32_t map = 0; map < maps; ++map) {
    const std::uint32_t owner = reader.dword();
    const auto extension = extensions.find(owner);
    const std::string name = extension == extensions.end() ? fmt::format("extension {}", owner) : extension->second;
    properties.read_members(owner == 0 ? all : all.set(name, Json::object()), 2);
  }
  return all.items.empty() ? "" : json_text(all, JsonStyle::line);
}

}  // namespace

void read_user_data_chunk(const AsepriteFile& file, const AsepriteChunk& chunk, const ExternalNames& extensions,
                          model::UserData& data) {
  ByteReader reader = file.reader(chunk);
  const std::uint32_t flags = reader.dword();
  if ((flags & 1) != 0) data.text = reader.text();
  if ((flags & 2) != 0) data.color = reader.rgba();
  if ((flags & 4) != 0) data.properties = properties_as_json(reader, extensions, file.file);
}

}  // namespace spritepipe::formats
