#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/bytes.hpp"
#include "base/diagnostics.hpp"
#include "model/import_options.hpp"

namespace spritepipe::formats {

/// Gives the image that an export names, or nothing when there is none. The name may be empty.
using FindSheet = std::function<std::optional<NamedBytes>(const std::string& named)>;

/// The sprites of a JSON sheet export. One alone is called `name`; several are called `name/title`. Throws Failure.
[[nodiscard]] std::vector<model::Sprite> read_export(const NamedBytes& json, const FindSheet& find_sheet,
                                                     const std::string& name, const model::NameFilter& layers,
                                                     Diagnostics& diagnostics);

/// What a JSON file is, as far as finding sources needs to know.
struct ExportOutline {
  /// Also for a broken file that was surely meant as one, so that reading it reports the fault.
  bool is_export = false;
  bool is_broken = false;
  std::vector<std::string> images{};  ///< As it names them.
};

[[nodiscard]] ExportOutline outline_of_export(ByteView content);

}  // namespace spritepipe::formats
