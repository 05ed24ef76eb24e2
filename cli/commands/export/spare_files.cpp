#include "commands/export/exports.hpp"

namespace spritepipe::commands::exporting {

void spare_foreign_files(const std::vector<formats::Path>& files, bool (*is_earlier_export)(formats::ByteView)) {
  std::error_code ignored;
  for (const formats::Path& file : files) {
    if (!std::filesystem::exists(file, ignored)) continue;
    if (file == files.front() && is_earlier_export(formats::read_file(file))) return;
    throw model::Failure({.file = formats::text_of(file),
                          .cause = "is no earlier export, and may be a source, so it is not overwritten",
                          .hint = "export into another folder, or remove it"});
  }
}

}  // namespace spritepipe::commands::exporting
