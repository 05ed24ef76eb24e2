#include <fmt/format.h>

#include <cstdlib>

#include "fuzz/targets/targets.hpp"
#include "support/workspace.hpp"

namespace {

const spritepipe::fuzz::Target* chosen_target = nullptr;

}  // namespace

/// `spritepipe-fuzz --TARGET CORPUS...` puts that target's seeds into the corpus and hands over to libFuzzer, which
/// ignores flags with two dashes. With no target it lists them.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  using namespace spritepipe;
  for (const fuzz::Target& target : fuzz::all_targets()) {
    if (*count > 2 && (*arguments)[1] == fmt::format("--{}", target.name)) chosen_target = &target;
  }
  if (chosen_target == nullptr) {
    for (const fuzz::Target& target : fuzz::all_targets()) fmt::print("{}\n", target.name);
    std::exit(*count == 1 ? 0 : 2);
  }
  const Path corpus = path_of((*arguments)[2]);
  if (!std::filesystem::is_directory(corpus)) return 0;
  int number = 0;
  for (const Bytes& seed : chosen_target->seeds()) testing::write_file(corpus / fmt::format("seed-{}", number++), seed);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  spritepipe::fuzz::try_input(*chosen_target, {data, size});
  return 0;
}
