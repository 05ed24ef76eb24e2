#include "formats/output_guard.hpp"

#include "model/diagnostics.hpp"

namespace spritepipe::formats {

void refuse_to_overwrite(const Path& output, const std::vector<Path>& sources) {
  std::error_code ignored;
  if (!std::filesystem::exists(output, ignored)) return;
  for (const Path& source : sources) {
    if (!std::filesystem::equivalent(output, source, ignored)) continue;
    throw model::Failure(
        {.file = text_of(output), .cause = "the output would overwrite a source", .hint = "name another file"});
  }
}

}  // namespace spritepipe::formats
