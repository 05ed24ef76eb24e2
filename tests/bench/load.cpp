#include <stb_image.h>

#include <cstdio>
#include <memory>
#include <nlohmann/json.hpp>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "bench/wardrobe.hpp"
#include "packs/pack_bytes.hpp"
#include "support/workspace.hpp"

namespace spritepipe::bench::load {
namespace {

// What a game's own importer does before it builds anything: parse each export and decode its sheet.
// The sample exports are trimmed, packed and indexed, so there is little to decode.
void parse_exports(const std::vector<Path>& exports) {
  for (const Path& file : exports) {
    const nlohmann::json document = nlohmann::json::parse(testing::read_file(file));
    const Path sheet = file.parent_path() / document["meta"]["image"].get<std::string>();
    Size size;
    stbi_uc* pixels = stbi_load(sheet.c_str(), &size.width, &size.height, nullptr, 4);
    require(pixels != nullptr, "stb_image cannot read " + sheet.string());
    stbi_image_free(pixels);
  }
}

// The floor for any baked format: the file's bytes in memory, with nothing checked.
void read_bytes(const Path& file) {
  const std::size_t size = std::filesystem::file_size(file);
  const auto bytes = std::make_unique_for_overwrite<char[]>(size);
  std::FILE* stream = std::fopen(file.c_str(), "rb");
  if (stream == nullptr) throw std::runtime_error("the pack cannot be opened");
  const std::size_t read = std::fread(bytes.get(), 1, size, stream);
  std::fclose(stream);
  require(read == size, "the pack cannot be read");
}

// A game loads once, into new pages and with cold processor caches. The files do stay in the system's cache.
void start_cold() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
  sweep_cache();
}

void run(const Options&, Figures& figures) {
  const testing::Workspace workspace;
  const Path cast = testing::repository_path("samples/cast");
  testing::write_file("cast.spak", packs::file_bytes(baked(cast)));
  const std::vector<Path> exports = files_below(cast, ".json");

  const auto load_pack = [] { require(static_cast<bool>(Pack::load("cast.spak")), "the pack does not load"); };
  const auto parse = [&] { parse_exports(exports); };
  const std::vector<double> warm = race(30, {load_pack, parse});
  const std::vector<double> cold = race(30, {load_pack, parse, [] { read_bytes("cast.spak"); }}, start_cold);
  figures.add("exports", static_cast<double>(exports.size()));
  figures.add("pack_bytes", static_cast<double>(std::filesystem::file_size("cast.spak")));
  figures.add("load_ms", warm[0] * 1e3);
  figures.add("json_png_ms", warm[1] * 1e3);
  figures.add("speedup_over_json_png", warm[1] / warm[0]);
  figures.add("cold_load_ms", cold[0] * 1e3);
  figures.add("cold_json_png_ms", cold[1] * 1e3);
  figures.add("cold_read_ms", cold[2] * 1e3);
}

const Benchmark registered("load", run);

}  // namespace
}  // namespace spritepipe::bench::load
