#include <fmt/core.h>

#include <memory>

#include "commands/commands.hpp"
#include "commands/inspect/describe.hpp"
#include "commands/inspect/texture_pictures.hpp"
#include "formats/image_writer.hpp"
#include "formats/pack_file.hpp"
#include "formats/staged_files.hpp"

namespace spritepipe::commands {
namespace {

struct InspectCommand {
  std::string pack;
  bool json = false;
  std::string pages;
};

void write_texture_pictures(const Pack& pack, const formats::Path& folder) {
  formats::StagedFiles files;
  for (std::uint32_t page = 0; page < pack.pages().count; ++page)
    files.stage(folder / fmt::format("page{}.png", page), formats::encode_png(inspect::page_picture(pack, page)));
  files.stage(folder / "lut.png", formats::encode_png(inspect::lut_picture(pack)));
  files.commit();
}

void run_inspect(const InspectCommand& command) {
  const Pack pack = formats::open_pack(formats::path_of(command.pack));
  const inspect::Storage storage = inspect::storage_of(pack);
  if (!command.pages.empty()) write_texture_pictures(pack, formats::path_of(command.pages));
  fmt::print("{}", command.json ? formats::json_text(inspect::pack_json(pack, storage)) + "\n"
                                : inspect::pack_text(command.pack, pack, storage));
}

}  // namespace

void add_inspect(Flags& program) {
  const auto command = std::make_shared<InspectCommand>();
  Flags flags = program.command("inspect", "Show what a pack holds, what folded and where the bytes went");
  flags.value("PACK", "FILE", command->pack, "The pack to read").required();
  flags.toggle("--json", command->json, "Print JSON");
  flags.value("--pages", "DIR", command->pages, "Also write the pages and the LUT as pictures");
  flags.examples("  spritepipe inspect wardrobe.spak --pages pages");
  flags.run([command](model::Diagnostics&) { run_inspect(*command); });
}

}  // namespace spritepipe::commands
