#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <tuple>
#include <vector>

#include "core/records.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::detail {

// An optional section that core carries without understanding it.
struct Extension {
  record::Tag tag{};
  std::uint16_t version = 1;
  std::uint32_t stride = 1;
  std::vector<std::byte> bytes{};
};

// A pack's tables as editable arrays: what the baker fills, and what binding an add-on joins.
class PackData {
 public:
  // Valid and empty.
  PackData();
  // `pack` must have its pixels.
  explicit PackData(const Pack& pack);

  template <class Record>
  std::vector<Record>& all() {
    return std::get<std::vector<Record>>(tables_);
  }
  template <class Record>
  [[nodiscard]] const std::vector<Record>& all() const {
    return std::get<std::vector<Record>>(tables_);
  }
  template <class Record>
  [[nodiscard]] std::uint32_t count() const {
    return static_cast<std::uint32_t>(all<Record>().size());
  }
  // Returns the record's index.
  template <class Record>
  std::uint32_t add(const Record& record) {
    all<Record>().push_back(record);
    return count<Record>() - 1;
  }
  template <class Record>
  record::Range add_all(const std::vector<Record>& records) {
    const std::uint32_t first = count<Record>();
    all<Record>().insert(all<Record>().end(), records.begin(), records.end());
    return {first, count<Record>() - first};
  }

  std::uint32_t add_text(std::string_view text);
  // Valid until more text is added.
  [[nodiscard]] std::string_view text(std::uint32_t offset) const { return &all<record::Text>()[offset].byte; }

  std::vector<Extension>& extensions() { return extensions_; }

  // The file, with its checksum.
  [[nodiscard]] std::vector<std::byte> write() const;

 private:
  template <class Tuple>
  struct Vectors;
  template <class... Records>
  struct Vectors<std::tuple<Records...>> {
    using Type = std::tuple<std::vector<Records>...>;
  };

  Vectors<record::All>::Type tables_;
  std::vector<Extension> extensions_;
};

}  // namespace spritepipe::detail
