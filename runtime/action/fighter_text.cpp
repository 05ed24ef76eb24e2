// Users store this text, so no entry may change its meaning. The entry "character" comes last, and all the rest of the
// text is what `write_character` gives.

#include "spritepipe/action/fighter_text.hpp"

#include <initializer_list>

#include "action/restoring.hpp"
#include "core/outfit_tokens.hpp"
#include "spritepipe/outfit_text.hpp"

namespace spritepipe::action {
namespace {

namespace syntax = spritepipe::detail::outfit_text;

constexpr char number_end = ',';

void write_numbers(syntax::Writer& writer, std::string_view keyword, std::initializer_list<std::int64_t> numbers) {
  writer.start_entry(keyword, "");
  for (const std::int64_t& number : numbers) {
    if (&number != numbers.begin()) writer.add(number_end);
    writer.add_number(number);
  }
}

// What is as the template has it is left out, so that it follows a later template.
void write_own_entries(syntax::Writer& writer, const detail::ConstActor& actor) {
  const Fighter& fighter = actor.fighter;
  const detail::Tables& tables = actor.tables;
  const Vec3 position = fighter.body.position;
  const Stats& stats = fighter.stats;
  writer.add_name(tables.text(actor.kind.name));
  write_numbers(writer, "id", {fighter.id});
  write_numbers(writer, "team", {fighter.team});
  write_numbers(writer, "at", {position.x, position.y, position.h});
  write_numbers(writer, "health", {fighter.health});
  if (stats != Stats{.full_health = stats.full_health})
    write_numbers(writer, "stats", {stats.damage, stats.speed, stats.attack_rate});
  if (stats.full_health != actor.kind.defence.health) write_numbers(writer, "full_health", {stats.full_health});
  for (std::uint32_t index = 0; index < actor.kind.states.count; ++index) {
    if ((fighter.state.input.states >> index & 1) == 0) continue;
    writer.start_entry("state", tables.text(tables.rows<baked::State>(actor.kind.states)[index].name));
  }
  if (fighter.state.input.chosen_set != 0)
    writer.start_entry("set", tables.text(actor.set(fighter.state.input.chosen_set).name));
  for (const detail::ReplacedClip& replaced : fighter.state.replaced_clips) {
    if (replaced.clip == 0) break;
    writer.start_entry("clip", actor.pack().name(detail::id_of<AnimationId>(replaced.clip - 1)));
    writer.add(syntax::name_end);
    writer.add_name(actor.pack().name(detail::id_of<AnimationId>(replaced.replacement - 1)));
  }
}

// Sets all of them, or none.
template <class Number>
bool read_numbers(std::string_view text, std::initializer_list<Number*> targets) {
  std::array<Number, 3> numbers{};
  for (Number& number : std::span(numbers).first(targets.size())) {
    if (!syntax::read_number(syntax::without_outer_blanks(syntax::take_until(text, number_end)), number)) return false;
  }
  if (!text.empty()) return false;
  const Number* next = numbers.data();
  for (Number* target : targets) *target = *next++;
  return true;
}

class FighterReader {
 public:
  FighterReader(const Templates& templates, const Fighter& as_made, std::span<std::string_view> dropped,
                Palettes* palettes)
      : templates_(templates), restored_{as_made}, dropped_(dropped), palettes_(palettes) {}

  RestoredFighter read(std::string_view text) {
    Fighter& fighter = restored_.fighter;
    bool is_dressed = false;
    while (!text.empty()) {
      std::string_view rest = text;
      const std::string_view entry = syntax::without_outer_blanks(syntax::take_until(text, syntax::entry_end));
      std::string_view value = entry;
      const std::string_view keyword = syntax::without_outer_blanks(syntax::take_until(value, syntax::keyword_end));
      if (keyword == "character") {
        syntax::take_until(rest, syntax::keyword_end);
        is_dressed = read_look(value, rest);
        if (!is_dressed) drop(entry);
        break;
      }
      if (!entry.empty() && !read_entry(keyword, value)) drop(entry);
    }
    fighter.body.position = detail::bounded(fighter.body.position);
    detail::settle_restored_states(actor(), fighter);
    // In the template's own outfit it wears what the first set does, so the next step must still dress it.
    if (!is_dressed) fighter.state.input.dressed_set = 0;
    if (fighter.health <= 0) detail::restore_corpse(actor(), fighter, baked::word_limit);
    return restored_;
  }

 private:
  [[nodiscard]] detail::ConstActor actor() const {
    const detail::Tables& tables = detail::Tables::of(templates_);
    return {tables, tables.at<baked::Template>(restored_.fighter.state.kind), restored_.fighter};
  }

  void drop(std::string_view entry) {
    if (restored_.dropped < dropped_.size()) dropped_[restored_.dropped] = entry;
    ++restored_.dropped;
  }

  bool read_entry(std::string_view keyword, std::string_view value) {
    Fighter& fighter = restored_.fighter;
    Vec3& position = fighter.body.position;
    Stats& stats = fighter.stats;
    if (keyword == "id") return read_numbers(value, {&fighter.id});
    if (keyword == "team") return read_numbers(value, {&fighter.team});
    if (keyword == "at") return read_numbers(value, {&position.x, &position.y, &position.h});
    if (keyword == "health") return read_numbers(value, {&fighter.health});
    if (keyword == "stats") return read_numbers(value, {&stats.damage, &stats.speed, &stats.attack_rate});
    if (keyword == "full_health") return read_numbers(value, {&stats.full_health});
    if (keyword == "state") return detail::restore_state(actor(), fighter, syntax::Unescaped(value).get());
    if (keyword == "set") return detail::restore_set(actor(), fighter, syntax::Unescaped(value).get());
    if (keyword != "clip") return false;
    const syntax::Unescaped clip(syntax::take_until(value, syntax::name_end));
    return !value.empty() &&
           replace_clip(templates_, fighter, clip.get(), syntax::Unescaped(value).get()) == Status::ok;
  }

  // False, with the template's own look kept, if the template now has another body.
  bool read_look(std::string_view body, std::string_view text) {
    Character& character = restored_.fighter.character;
    const Pack& pack = templates_.pack();
    if (syntax::Unescaped(body).get() != pack.name(character.body)) return false;
    const Result<Restored> look =
        read_character(pack, text, dropped_.subspan(std::min(restored_.dropped, dropped_.size())), palettes_);
    if (!look) return false;
    restored_.dropped += look->dropped;
    character = look->character;
    stop(character, detail::action_channel);
    stop(character, detail::look_channel);
    return true;
  }

  const Templates& templates_;
  RestoredFighter restored_;
  std::span<std::string_view> dropped_;
  Palettes* palettes_;
};

}  // namespace

std::size_t write_fighter(const Templates& templates, const Fighter& fighter, std::span<char> text,
                          const Palettes* palettes) noexcept {
  const detail::Tables& tables = detail::Tables::of(templates);
  const baked::Template* kind = tables.template_of(fighter);
  syntax::Writer writer(text);
  if (kind == nullptr) return writer.finish();
  write_own_entries(writer, {tables, *kind, fighter});
  // An action's clip is not restored, so a later pack that lacks it has nothing to report.
  Character character = fighter.character;
  stop(character, detail::action_channel);
  stop(character, detail::look_channel);
  writer.start_entry("character", "");
  writer.skip(write_character(tables.pack, character, writer.rest(), palettes));
  return writer.finish();
}

Result<RestoredFighter> read_fighter(const Templates& templates, std::string_view text,
                                     std::span<std::string_view> dropped, Palettes* palettes) noexcept {
  const syntax::Unescaped name(syntax::take_until(text, syntax::entry_end));
  const Result<Fighter> as_made = make_fighter(templates, name.get(), {});
  if (!as_made) return as_made.error();
  return FighterReader(templates, *as_made, dropped, palettes).read(text);
}

}  // namespace spritepipe::action
