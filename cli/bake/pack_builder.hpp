#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/pack_data.hpp"
#include "model/sprite.hpp"

namespace spritepipe::bake {

/// A pack's tables while stages fill them, with each text, shared name and run of records stored once.
class PackBuilder : public detail::PackData {
 public:
  /// The offset of a text.
  std::uint32_t intern(std::string_view text);

  /// The id of a name in SliceName, EventName, SlotName or AnimationName.
  template <class NameRecord>
  std::uint32_t name_id(std::string_view name) {
    const std::uint32_t offset = intern(name);
    const auto [entry, added] = name_ids_.try_emplace({NameRecord::tag, offset}, count<NameRecord>());
    if (added) add(NameRecord{offset});
    return entry->second;
  }

  /// As `add_all`, but gives the earlier run when an equal one was added this way.
  template <class Record>
  record::Range add_shared(const std::vector<Record>& records) {
    const auto [entry, added] = runs_.try_emplace(key_of(records), count<Record>());
    if (added) add_all(records);
    return {entry->second, static_cast<std::uint32_t>(records.size())};
  }

  /// The index of its record, or record::none for empty data.
  std::uint32_t add_user_data(const model::UserData& data);

  /// The bytes of some records, as a key for maps.
  template <class Record>
  static std::string key_of(const std::vector<Record>& records) {
    std::string key(Record::tag.begin(), Record::tag.end());
    if (!records.empty()) key.append(reinterpret_cast<const char*>(records.data()), records.size() * sizeof(Record));
    return key;
  }

 private:
  std::unordered_map<std::string, std::uint32_t> texts_;
  std::unordered_map<std::string, std::uint32_t> runs_;
  std::map<std::pair<record::Tag, std::uint32_t>, std::uint32_t> name_ids_;
};

}  // namespace spritepipe::bake
