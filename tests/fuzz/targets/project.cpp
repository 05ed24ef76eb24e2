#include "build/pipeline.hpp"
#include "fuzz/targets/targets.hpp"
#include "support/workspace.hpp"

namespace spritepipe::fuzz {
namespace {

Path golden_project() { return testing::repository_path("tests/golden/format-1/spritepipe.json"); }
Path golden_wardrobe() { return testing::repository_path("tests/golden/format-1.1/spritepipe.json"); }

// The input stands for a golden project's file, so that its names find real art.
template <Path (&Project)()>
void run_project(ByteView input) {
  const std::string text(text_in(input));
  // Paths that leave the folder would have the fuzzer search the whole disk. Escapes could spell them.
  for (const char* leaves : {"..", "\"/", "\\"}) {
    if (text.empty() || text.find(leaves) != std::string::npos || text.find('\0') != std::string::npos)
      throw Failure({.file = "input", .cause = "not fuzzed"});
  }
  Diagnostics diagnostics;
  build::Pipeline pipeline(testing::disk(), {.inputs = {text_of(Project())}, .jobs = 1, .project_text = text});
  const std::optional<Pack> pack = pipeline.run(diagnostics);
  if (!pack) throw Failure(diagnostics.items().back());
  use_pack(*pack);
}

template <Path (&Project)()>
std::vector<Bytes> project_seeds() {
  return {testing::read_file(Project())};
}

}  // namespace

Target project_target() { return {"project", run_project<golden_project>, project_seeds<golden_project>}; }
Target wardrobe_target() { return {"wardrobe", run_project<golden_wardrobe>, project_seeds<golden_wardrobe>}; }

}  // namespace spritepipe::fuzz
