#include "spritepipe/action/templates.hpp"

#include <algorithm>

#include "action/data/tables.hpp"
#include "core/error.hpp"

namespace spritepipe::action {
namespace {

// False for a section that is there, but too narrow to read.
template <class Record>
bool find_table(const Pack& pack, detail::Table<Record>& table) {
  table = spritepipe::detail::extension_table<Record>(pack);
  const auto sections = spritepipe::detail::sections_of(pack);
  return table.size() > 0 || std::none_of(sections.begin(), sections.end(), [](const record::Section& section) {
           return section.tag == Record::tag && section.count > 0;
         });
}

template <class Record>
bool is_newer(const Pack& pack, const detail::Table<Record>& /*of_this_type*/) {
  const auto sections = spritepipe::detail::sections_of(pack);
  return std::any_of(sections.begin(), sections.end(),
                     [](const record::Section& section) { return section.tag == Record::tag && section.version > 1; });
}

Fixed widest_hurt_extent(const detail::Tables& tables) {
  const auto widest = [](Vec3 margin) { return std::max({margin.x, margin.y, margin.h}); };
  Fixed extent = 0;
  Fixed reach = 0;
  for (const baked::Template& kind : tables.rows<baked::Template>({0, tables.table<baked::Template>().size()})) {
    for (const baked::Margins& margins : kind.defence.margins) {
      extent = std::max(extent, kind.defence.extent + widest(margins.hurt));
      reach = std::max(reach, widest(margins.reach));
    }
  }
  return extent + reach;
}

}  // namespace

Result<Templates> Templates::open(const Pack& pack) noexcept {
  using spritepipe::detail::make_error;
  auto tables = std::make_shared<detail::Tables>();
  tables->pack = pack;
  if (std::apply([&](const auto&... table) { return (is_newer(pack, table) || ...); }, tables->all)) {
    return make_error(Status::newer_pack, "its templates were baked by a later release");
  }
  const bool all_found = std::apply([&](auto&... table) { return (find_table(pack, table) && ...); }, tables->all);
  if (!all_found) {
    return make_error(Status::damaged_pack, "the records of an action section are too short");
  }
  if (const baked::Tag* tag = detail::first_damaged(*tables)) {
    return make_error(Status::damaged_pack, "section ", std::string_view(tag->data(), tag->size()), " is damaged");
  }
  tables->hurt_extent = widest_hurt_extent(*tables);
  for (std::uint32_t kind = 0; kind < tables->table<baked::Template>().size(); ++kind) {
    const auto& extension = tables->extension<baked::TemplateExtension>(kind);
    tables->has_solid_bodies |= std::max(extension.bodies, extension.allies) != baked::Contact::pass;
  }
  Templates templates;
  templates.tables_ = std::move(tables);
  return templates;
}

const Pack& Templates::pack() const noexcept { return tables_->pack; }

std::uint32_t Templates::count() const noexcept { return tables_->table<baked::Template>().size(); }

std::string_view Templates::name(std::uint32_t index) const noexcept {
  return index < count() ? tables_->text(tables_->at<baked::Template>(index).name) : std::string_view{};
}

Inputs Templates::input(NameView name) const noexcept {
  for (std::uint32_t index = 0; index < tables_->table<baked::InputName>().size(); ++index) {
    if (tables_->text(tables_->at<baked::InputName>(index).name) == name) return Inputs{1} << index;
  }
  return 0;
}

}  // namespace spritepipe::action
