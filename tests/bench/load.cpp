#include <stb_image.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "bench/wardrobe.hpp"
#include "formats/pack_file.hpp"
#include "support/workspace.hpp"

namespace spritepipe::bench::load {
namespace {

// What a game's own importer does before it builds anything: parse each export and decode its sheet.
// The sample exports are trimmed, packed and indexed, so there is little to decode.
void parse_exports(const std::vector<formats::Path>& exports) {
  for (const formats::Path& file : exports) {
    const nlohmann::json document = nlohmann::json::parse(formats::read_file(file));
    const formats::Path sheet = file.parent_path() / document["meta"]["image"].get<std::string>();
    Size size;
    stbi_uc* pixels = stbi_load(sheet.c_str(), &size.width, &size.height, nullptr, 4);
    require(pixels != nullptr, "stb_image cannot read " + sheet.string());
    stbi_image_free(pixels);
  }
}

// The floor for any baked format: the file's bytes in memory, with nothing checked.
void read_bytes(const formats::Path& file) {
  const std::size_t size = std::filesystem::file_size(file);
  const auto bytes = std::make_unique_for_overwrite<char[]>(size);
  std::ifstream stream(file, std::ios::binary);
  stream.read(bytes.get(), static_cast<std::streamsize>(size));
  require(stream.good(), "the pack cannot be read");
}

void run(const Options&, Figures& figures) {
  const testing::Workspace workspace;
  const formats::Path cast = testing::repository_path("samples/cast");
  formats::write_file("cast.spak", formats::bytes_of(baked(cast)));
  const std::vector<formats::Path> exports = files_below(cast, ".json");

  const auto load_pack = [] { require(static_cast<bool>(Pack::load("cast.spak")), "the pack does not load"); };
  // A game loads once, so nothing is in the processor's caches. The files do stay in the system's.
  const std::vector<double> seconds =
      race(30, {load_pack, [&] { parse_exports(exports); }, [] { read_bytes("cast.spak"); }}, sweep_cache);
  figures.add("exports", static_cast<double>(exports.size()));
  figures.add("pack_bytes", static_cast<double>(std::filesystem::file_size("cast.spak")));
  figures.add("load_ms", seconds[0] * 1e3);
  figures.add("json_png_ms", seconds[1] * 1e3);
  figures.add("read_ms", seconds[2] * 1e3);
  figures.add("speedup_over_json_png", seconds[1] / seconds[0]);
}

const Benchmark registered("load", run);

}  // namespace
}  // namespace spritepipe::bench::load
