// Each type's members are listed by a structured binding, which stops compiling when the type gains one. So nothing
// that a reader learns can be forgotten here.
#include "build/cache/indexed_source.hpp"

#include <cereal/archives/binary.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/set.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>
#include <type_traits>

namespace cereal {

// Values that are nothing but their bytes. A list of them is copied in one piece.
template <class Value, class... Types>
concept IsOneOf = (std::is_same_v<Value, Types> || ...);
template <class Value>
concept PlainBytes =
    IsOneOf<Value, spritepipe::Color, spritepipe::Point, spritepipe::Size, spritepipe::Rect, spritepipe::Microseconds,
            spritepipe::model::Pivot, spritepipe::model::Grid, spritepipe::bake::PlacedShape>;

template <class Archive, PlainBytes Value>
void serialize(Archive& archive, Value& value) {
  archive(binary_data(&value, sizeof value));
}

template <PlainBytes Value>
void save(BinaryOutputArchive& archive, const std::vector<Value>& values) {
  archive(values.size(), binary_data(values.data(), values.size() * sizeof(Value)));
}

template <PlainBytes Value>
void load(BinaryInputArchive& archive, std::vector<Value>& values) {
  std::size_t size = 0;
  archive(size);
  values.resize(size);
  archive(binary_data(values.data(), size * sizeof(Value)));
}

}  // namespace cereal

namespace spritepipe::inline base {

template <class Archive>
void serialize(Archive& archive, Diagnostic& value) {
  auto& [file, line, column, place, cause, hint, severity] = value;
  archive(file, line, column, place, cause, hint, severity);
}

}  // namespace spritepipe::inline base

namespace spritepipe::model {

template <class Archive>
void serialize(Archive& archive, UserData& value) {
  auto& [text, properties, color] = value;
  archive(text, properties, color);
}

template <class Archive>
void serialize(Archive& archive, Layer& value) {
  auto& [name, cels, user_data, path] = value;
  archive(name, cels, user_data, path);
}

template <class Archive>
void serialize(Archive& archive, Clip& value) {
  auto& [name, from, to, direction, repeat, user_data, is_tag] = value;
  archive(name, from, to, direction, repeat, user_data, is_tag);
}

template <class Archive>
void serialize(Archive& archive, SliceKey& value) {
  auto& [frame, bounds, center, pivot] = value;
  archive(frame, bounds, center, pivot);
}

template <class Archive>
void serialize(Archive& archive, Slice& value) {
  auto& [name, keys, user_data] = value;
  archive(name, keys, user_data);
}

template <class Archive>
void serialize(Archive& archive, FrameEvent& value) {
  auto& [frame, name] = value;
  archive(frame, name);
}

template <class Archive>
void serialize(Archive& archive, Sprite& value) {
  auto& [name, file, canvas, pivot, durations, layers, layer_order, clips, slices, events, index_palette,
         filtered_layers, grid_columns, user_data] = value;
  archive(name, file, canvas, pivot, durations, layers, layer_order, clips, slices, events, index_palette,
          filtered_layers, grid_columns, user_data);
}

template <class Archive>
void serialize(Archive& archive, NameFilter& value) {
  auto& [include, exclude] = value;
  archive(include, exclude);
}

template <class Archive>
void serialize(Archive& archive, ImportOptions& value) {
  auto& [grid, pivot, layers, tags, sequences, index_palette, grid_from_name, pivot_from, pivot_slice, color_key,
         split_slices] = value;
  archive(grid, pivot, layers, tags, sequences, index_palette, grid_from_name, pivot_from, pivot_slice, color_key,
          split_slices);
}

template <class Archive>
void serialize(Archive& archive, Cel& value) {
  auto& [frame, position, image, user_data] = value;  // Indexing has taken the image away.
  archive(frame, position, user_data);
}

}  // namespace spritepipe::model

namespace spritepipe::bake {

template <class Archive>
void serialize(Archive& archive, Shape& value) {
  auto& [width, height, palette, indices] = value;
  archive(width, height, palette, indices);
}

template <class Archive>
void serialize(Archive& archive, Drawing& value) {
  auto& [frame_count, palette_size, shapes, placed] = value;
  archive(frame_count, palette_size, shapes, placed);
}

template <class Archive>
void serialize(Archive& archive, IndexedLayer& value) {
  auto& [drawing, row, hash] = value;
  archive(drawing, row, hash);
}

template <class Archive>
void serialize(Archive& archive, IndexedSprite& value) {
  auto& [sprite, layers] = value;
  archive(sprite, layers);
}

}  // namespace spritepipe::bake

namespace spritepipe::build {

template <class Archive>
void serialize(Archive& archive, Observation& value) {
  auto& [of, path, answer, stamp] = value;
  archive(of, path, answer, stamp);
}

namespace {

struct ViewBuffer : std::streambuf {
  explicit ViewBuffer(ByteView bytes) {
    // A buffer that is only read from is never written to, whatever its type allows.
    char* first = const_cast<char*>(text_in(bytes).data());
    setg(first, first, first + bytes.size());
  }
};

std::string options_text(const model::ImportOptions& options) {
  std::ostringstream text;
  cereal::BinaryOutputArchive archive(text);
  archive(options);
  return text.str();
}

}  // namespace

std::vector<ContentId> source_keys(const BuildPlan& plan) {
  std::vector<ContentId> keys;
  std::string reading;  // Which is mostly that of the source before.
  for (std::size_t number = 0; number < plan.source_count(); ++number) {
    const auto& [name, files, options, sheets] = plan.source(number);
    if (number == 0 || options != plan.source(number - 1).options) reading = options_text(options);
    std::string text = reading + name + '\0';
    for (const Path& file : files) text += text_of(file) + '\0';
    for (const auto& [export_file, named, sheet] : sheets)
      text += text_of(export_file) + '\0' + named + '\0' + text_of(sheet.value_or(Path())) + '\0';
    if (const model::Markup* markup = plan.markup_of(number)) text += '\1' + markup->fingerprint;
    keys.push_back(content_id_of(std::span(text), plan.cell_of(number) != nullptr ? 1 : 0));
  }
  return keys;
}

// Sprites are written by value, so that the archive need only keep track of the drawings.
std::string stored_form(const std::vector<const IndexedSource*>& sources) {
  std::ostringstream stored;
  cereal::BinaryOutputArchive archive(stored);
  archive(sources.size());
  for (const IndexedSource* source : sources) {
    const auto& [key, sprites, observations, filters, diagnostics, is_in_base] = *source;
    archive(key, observations, filters, diagnostics.items(), sprites.size());
    for (const auto& sprite : sprites) archive(*sprite);
  }
  return std::move(stored).str();
}

std::vector<IndexedSource> sources_stored_in(ByteView stored) {
  if (stored.empty()) return {};
  ViewBuffer buffer(stored);
  std::istream stream(&buffer);
  cereal::BinaryInputArchive archive(stream);
  std::size_t count = 0;
  archive(count);
  std::vector<IndexedSource> sources(count);
  for (IndexedSource& source : sources) {
    std::vector<Diagnostic> said;
    archive(source.key, source.observations, source.filters, said, count);
    for (const Diagnostic& one : said) source.diagnostics.add(one);
    while (source.sprites.size() < count) {
      const auto sprite = std::make_shared<bake::IndexedSprite>();
      archive(*sprite);
      source.sprites.push_back(sprite);
    }
  }
  return sources;
}

}  // namespace spritepipe::build
