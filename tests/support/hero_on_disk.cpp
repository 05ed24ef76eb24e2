#include "support/hero_on_disk.hpp"

#include "support/aseprite_builder.hpp"

namespace spritepipe::testing {
namespace {

void add_cels(AsepriteBuilder& file, const Art& drawing, int frame) {
  for (int number = 0; number < std::ssize(drawing.layers); ++number) {
    const ArtLayer& layer = drawing.layers[number];
    const model::Image image = art::image(layer.frames[frame]);
    const int z_index = layer.z_indices.contains(frame) ? layer.z_indices.at(frame) : 0;
    file.cel({number, {0, 0, image.width, image.height}, 255, z_index}, rgba_bytes(image.pixels));
    if (layer.notes.contains(frame)) file.user_text(layer.notes.at(frame));
  }
}

Outcome build_in(const std::string& project, const std::string& folder) {
  write_inked(folder + "/spritepipe.json", project);
  std::filesystem::remove(folder + "/out.spak");
  return run_spritepipe({"build", folder, "-o", folder + "/out.spak"});
}

}  // namespace

void write_art(const std::string& name, const Art& drawing) {
  const model::Image first = art::image(drawing.layers[0].frames[0]);
  AsepriteBuilder file({.canvas = {first.width, first.height}}, drawing.milliseconds_of(0));
  for (const ArtLayer& layer : drawing.layers) file.layer(layer.name);
  if (!drawing.tags.empty()) file.tags(drawing.tags);
  for (const model::Slice& slice : drawing.slices) {
    file.slice(slice);
    if (!slice.user_data.text.empty()) file.user_text(slice.user_data.text);
  }
  for (int frame = 0; frame < std::ssize(drawing.layers[0].frames); ++frame) {
    if (frame > 0) file.frame(drawing.milliseconds_of(frame));
    add_cels(file, drawing, frame);
  }
  write_file(name + ".aseprite", file.bytes());
}

void write_inked(const std::string& file, const std::string& text) { write_text(file, inked(text)); }

Pack built(const std::string& project, const std::string& folder) {
  const Outcome outcome = build_in(project, folder);
  EXPECT_EQ(outcome.err, "");
  return open_pack(folder + "/out.spak");
}

std::string refusal(const std::string& project, const std::string& folder) {
  const Outcome outcome = build_in(project, folder);
  EXPECT_EQ(outcome.status, 1) << project;
  EXPECT_FALSE(std::filesystem::exists(folder + "/out.spak"));
  return outcome.err;
}

HeroOnDisk::HeroOnDisk() {
  for (const auto& [name, drawing] : drawings) write_art(name, drawing);
}

}  // namespace spritepipe::testing
