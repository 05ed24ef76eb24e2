#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/bytes.hpp"
#include "base/diagnostics.hpp"
#include "model/import_options.hpp"

namespace spritepipe::formats {

/// The files that an export refers to. Each call gives nothing when there is no such file, and may throw Failure.
struct ExportFiles {
  /// The image that the export called `file` names. The name may be empty.
  std::function<std::optional<NamedBytes>(const std::string& file, const std::string& named)> sheet;
  /// Another export of a multi-pack. One file must always be called the same.
  std::function<std::optional<NamedBytes>(const std::string& file, const std::string& named)> linked;
};

/// The sprites of a JSON or XML sheet export and of those that it links, with their pivots. One alone is called `name`;
/// several are called `name/title`. Throws Failure.
[[nodiscard]] std::vector<model::Sprite> read_export(const NamedBytes& content, const ExportFiles& others,
                                                     const std::string& name, const model::ImportOptions& options,
                                                     Diagnostics& diagnostics);

/// What a JSON or XML file is, as far as finding sources needs to know.
struct ExportOutline {
  /// Also for a broken file that was surely meant as one, so that reading it reports the fault.
  bool is_export = false;
  bool is_broken = false;
  std::vector<std::string> images{};  ///< As it names them.
  std::vector<std::string> linked{};  ///< The other exports of a multi-pack.
};

[[nodiscard]] ExportOutline outline_of_export(ByteView content);

}  // namespace spritepipe::formats
