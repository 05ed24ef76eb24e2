#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>

#include "build/read.hpp"
#include "commands/commands.hpp"
#include "formats/image/image_writer.hpp"
#include "host/outputs.hpp"
#include "packs/pack_names.hpp"
#include "packs/texture_contents.hpp"
#include "terminal/listing.hpp"
#include "tools/inspect/describe.hpp"
#include "tools/inspect/templates.hpp"

namespace spritepipe::commands {
namespace {

struct InspectCommand {
  std::string pack;
  bool json = false;
  std::string pages;
  std::string fighter;
  terminal::ListingFlags listing;
};

void write_texture_pictures(const Pack& pack, const Path& folder, const terminal::Run& run) {
  host::Outputs outputs(run.disk, host::system::Durability::cached);
  const packs::TextureContents contents = packs::texture_contents(pack);
  for (std::uint32_t page = 0; page < pack.pages().count; ++page) {
    const model::Image picture = page_picture(pack, contents, page, full_stretch(contents, page));
    outputs.stage(folder / fmt::format("page{}.png", page), formats::encode_png(picture));
  }
  outputs.stage(folder / "lut.png", formats::encode_png(lut_picture(pack, contents)));
  outputs.commit(run.diagnostics);
}

void run_inspect(const InspectCommand& command, const terminal::Run& run) {
  if (command.json && !command.fighter.empty())
    throw UsageError("--json holds the frame data of every template, so it takes no --template");
  const Pack pack = build::read_pack(run.disk, path_of(command.pack));
  if (!command.pages.empty()) write_texture_pictures(pack, path_of(command.pages), run);
  if (!command.fighter.empty())
    return fmt::print("{}", tools::inspect::template_text(command.pack, pack, command.fighter));
  const auto is_wanted = [&](std::string_view name) { return command.listing.wants(name); };
  const std::vector<std::string> sprites = packs::names_in(pack, Kind::sprite);
  if (!sprites.empty() && std::ranges::none_of(sprites, is_wanted))
    packs::refuse_name(command.pack, "sprite", command.listing.patterns.front(), sprites);
  if (command.json) {
    Json json = tools::inspect::pack_json(pack);
    std::erase_if(json.find("sprites")->items,
                  [&](const Json& sprite) { return !is_wanted(sprite.find("name")->string); });
    fmt::print("{}\n", json_text(json));
  } else if (command.listing.wants_summary(2 * sprites.size())) {
    fmt::print("{}", tools::inspect::pack_summary(command.pack, pack));
  } else {
    fmt::print("{}", tools::inspect::pack_text(command.pack, pack, is_wanted));
  }
}

}  // namespace

void add_inspect(terminal::Flags& program) {
  const auto command = std::make_shared<InspectCommand>();
  terminal::Flags flags = program.command("inspect", "Show what a pack holds, what folded and where the bytes went");
  flags.value("PACK", "FILE", command->pack, "The pack to read").required();
  terminal::add_listing_flags(flags, command->listing, "sprites");
  flags.toggle("--json", command->json, "Print JSON");
  flags.value("--pages", "DIR", command->pages, "Also write the pages and the LUT as pictures");
  flags.value("--template", "NAME", command->fighter, "Print the frame data of this fighter template instead");
  flags.examples("  spritepipe inspect wardrobe.spak --pages pages");
  flags.run([command](const terminal::Run& run) { run_inspect(*command, run); });
}

}  // namespace spritepipe::commands
