#pragma once

#include <vector>

#include "core/tables.hpp"

// Runs of a pack's records as plain lists, for range-based loops.
namespace spritepipe::packs {

template <class Record>
[[nodiscard]] std::vector<Record> records_in(const Pack& pack, record::Range range) {
  std::vector<Record> records;
  for (std::uint32_t index = range.first; index < range.end(); ++index)
    records.push_back(detail::at<Record>(pack, index));
  return records;
}

/// A cel's pieces end where those of the next cel start.
[[nodiscard]] inline std::vector<record::Piece> pieces_of(const Pack& pack, record::Range cels) {
  const std::uint32_t first = detail::at<record::Cel>(pack, cels.first).first_piece;
  const std::uint32_t end = detail::at<record::Cel>(pack, cels.end()).first_piece;
  return records_in<record::Piece>(pack, {first, end - first});
}

}  // namespace spritepipe::packs
