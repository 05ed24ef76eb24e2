#include "core/pack_data.hpp"

#include <algorithm>
#include <cstring>

#include "core/hash.hpp"
#include "core/names.hpp"
#include "core/tables.hpp"

namespace spritepipe::detail {
namespace {

struct SectionContent {
  record::Section entry;
  std::span<const std::byte> bytes;
};

std::vector<std::byte> lay_out(std::vector<SectionContent>& sections) {
  const auto aligned = [](std::uint64_t offset) { return (offset + 7) / 8 * 8; };
  record::Header header{
      .magic = record::magic, .format = record::format, .section_count = static_cast<std::uint32_t>(sections.size())};
  header.size = sizeof header + sections.size() * sizeof(record::Section);
  for (SectionContent& section : sections) {
    section.entry.offset = aligned(header.size);
    section.entry.count = static_cast<std::uint32_t>(section.bytes.size() / section.entry.stride);
    header.size = section.entry.offset + section.bytes.size();
  }

  std::vector<std::byte> file(static_cast<std::size_t>(header.size));
  for (std::size_t index = 0; index < sections.size(); ++index) {
    const SectionContent& section = sections[index];
    std::memcpy(&file[sizeof header + index * sizeof section.entry], &section.entry, sizeof section.entry);
    std::copy(section.bytes.begin(), section.bytes.end(), file.data() + section.entry.offset);
  }
  std::memcpy(file.data(), &header, sizeof header);
  header.checksum = hash_bytes(std::span(file).subspan(offsetof(record::Header, size)));
  std::memcpy(file.data(), &header, sizeof header);
  return file;
}

std::vector<record::NameIndex> name_index_of(const PackData& data) {
  // Up to this many names of a kind, a search from the start is about as quick.
  constexpr std::uint32_t most_unindexed = 32;
  std::vector<std::tuple<Kind, std::string_view, std::uint32_t>> names;
  bool worth_it = false;
  for_each_kind([&]<class Record>(Kind kind, const Record&) {
    if (!is_indexed(kind)) return;
    worth_it = worth_it || data.count<Record>() > most_unindexed;
    for (std::uint32_t index = 0; index < data.count<Record>(); ++index)
      names.emplace_back(kind, data.text(data.all<Record>()[index].name), index);
  });
  if (!worth_it) return {};

  std::sort(names.begin(), names.end());
  const auto same_name = [](const auto& a, const auto& b) {
    return std::get<0>(a) == std::get<0>(b) && std::get<1>(a) == std::get<1>(b);
  };
  names.erase(std::unique(names.begin(), names.end(), same_name), names.end());
  std::vector<record::NameIndex> sorted;
  sorted.reserve(names.size());
  for (const auto& [kind, name, index] : names) sorted.push_back({static_cast<std::uint32_t>(kind), index});
  return sorted;
}

}  // namespace

PackData::PackData() {
  add(record::Text{});
  add(record::Cel{});
  add(record::Atlas{});
}

PackData::PackData(const Pack& pack) {
  record::for_each_type([&]<class Record>(const Record&) {
    const Table<Record> records = table<Record>(pack);
    all<Record>().resize(records.size());
    for (std::uint32_t index = 0; index < records.size(); ++index) all<Record>()[index] = records[index];
  });
  for (const record::Section& section : sections_of(pack)) {
    if (record::is_core(section.tag) || section.stride == 0) continue;
    const auto bytes = PackAccess::bytes(pack).subspan(static_cast<std::size_t>(section.offset),
                                                       std::size_t{section.stride} * section.count);
    extensions_.push_back({section.tag, section.version, section.stride, {bytes.begin(), bytes.end()}});
  }
}

std::uint32_t PackData::add_text(std::string_view text) {
  const std::uint32_t offset = count<record::Text>();
  for (const char byte : text) add(record::Text{byte});
  add(record::Text{});
  return offset;
}

std::vector<std::byte> PackData::write() const {
  const std::vector<record::NameIndex> name_index = name_index_of(*this);
  std::vector<SectionContent> sections;
  record::for_each_type([&]<class Record>(const Record&) {
    if constexpr (std::is_same_v<Record, record::NameIndex>) {
      if (!name_index.empty())
        sections.push_back({{Record::tag, 1, 0, sizeof(Record)}, std::as_bytes(std::span(name_index))});
      return;
    }
    if constexpr (std::is_same_v<Record, record::Texel>) {
      for (const Extension& extension : extensions_)
        sections.push_back({{extension.tag, extension.version, 0, extension.stride}, extension.bytes});
    }
    if (all<Record>().empty()) return;
    sections.push_back(
        {{Record::tag, 1, record::Section::required, sizeof(Record)}, std::as_bytes(std::span(all<Record>()))});
  });
  return lay_out(sections);
}

}  // namespace spritepipe::detail
