#include "spritepipe/action/fighter.hpp"

#include "action/combat/shapes.hpp"
#include "action/input/inputs.hpp"
#include "core/error.hpp"

namespace spritepipe::action {
namespace {

using detail::id_of;
using detail::Subject;
using detail::Tables;

static_assert(std::has_unique_object_representations_v<Fighter>, "a copy of the bytes must be a snapshot");
static_assert(std::has_unique_object_representations_v<Intent>, "an intent is sent as its bytes");

std::optional<Subject> subject_of(const Templates& templates, const Fighter& fighter) {
  const Tables& tables = Tables::of(templates);
  const baked::Template* kind = tables.template_of(fighter);
  return kind == nullptr ? std::nullopt : std::optional(Subject{tables, *kind, fighter});
}

// The place of a name among some records.
template <class Record>
baked::Index place_named(const Tables& tables, baked::Range range, std::string_view name) {
  for (std::uint32_t place = 0; place < range.count; ++place) {
    if (tables.text(tables.rows<Record>(range)[place].name) == name) return static_cast<baked::Index>(place);
  }
  return baked::none;
}

void put_on_look(const Subject& subject, Fighter& fighter) {
  const Pack& pack = subject.pack();
  for (const baked::Number& part : subject.tables.rows<baked::Number>(subject.kind.parts)) {
    wear(pack, fighter.character, id_of<PartId>(part.value));
  }
  for (const baked::Number& number : subject.tables.rows<baked::Number>(subject.kind.palettes)) {
    const PaletteId palette = id_of<PaletteId>(number.value);
    dye(pack, fighter.character, pack.ramp_of(palette), palette);
  }
  detail::dress_for_set(subject, fighter);
}

void carry_states(const Subject& old, const Subject& made, detail::InputState& input) {
  for (std::uint32_t place = 0; place < old.kind.states.count; ++place) {
    const std::string_view name = old.tables.text(old.tables.rows<baked::State>(old.kind.states)[place].name);
    const baked::Index found = place_named<baked::State>(made.tables, made.kind.states, name);
    if (found == baked::none || (old.fighter.state.input.states >> place & 1) == 0) continue;
    const baked::State& state = made.tables.rows<baked::State>(made.kind.states)[found];
    input.states |= 1U << found;
    // So that letting go of it still counts.
    if (state.toggles == 0 && state.input != baked::none) input.held |= Inputs{1} << state.input;
  }
  const std::string_view set = old.tables.text(old.set(old.fighter.state.input.chosen_set).name);
  input.chosen_set = static_cast<std::int16_t>(std::max(place_named<baked::Set>(made.tables, made.kind.sets, set), 0));
  detail::settle_states(made, input);
  input.dressed_set = input.set;
}

}  // namespace

Result<Fighter> make_fighter(const Templates& templates, std::string_view name, const Spawn& spawn) noexcept {
  const Tables& tables = Tables::of(templates);
  const baked::Index index = place_named<baked::Template>(tables, {0, templates.count()}, name);
  if (index == baked::none)
    return spritepipe::detail::make_error(Status::unknown_name, "no template is named \"", name, "\"");
  const auto& kind = tables.at<baked::Template>(index);
  const Result<Character> character = make_character(tables.pack, id_of<BodyId>(kind.body));
  if (!character) return character.error();
  Fighter fighter{.character = *character,
                  .body = {detail::bounded(spawn.position), {}, kind.movement.size, kind.movement.step_height, 1},
                  .id = spawn.id,
                  .team = spawn.team,
                  .health = kind.defence.health,
                  .state = {.kind = index}};
  if (const Status status = face(tables.pack, fighter.character, spawn.facing); status != Status::ok) return status;
  const Subject subject{tables, kind, fighter};
  put_on_look(subject, fighter);
  play(tables.pack, fighter.character, id_of<AnimationId>(subject.set().gaits[0].animations[0]), {Loop::forever});
  return fighter;
}

Result<Fighter> migrate(const Templates& from, const Fighter& fighter, const Templates& to) noexcept {
  const std::optional<Subject> old = subject_of(from, fighter);
  if (!old) return Status::stale_handle;
  Result<Fighter> made = make_fighter(to, old->tables.text(old->kind.name),
                                      {fighter.id, fighter.team, fighter.body.position, fighter.character.facing});
  if (!made) return made;
  const Result<Character> character = spritepipe::migrate(from.pack(), fighter.character, to.pack());
  if (character && character->body == made->character.body) made->character = *character;
  stop(made->character, detail::action_channel);
  stop(made->character, detail::look_channel);
  made->health = fighter.health;
  made->body.velocity = fighter.body.velocity;
  made->state.run.swing = fighter.state.run.swing;
  const Tables& tables = Tables::of(to);
  carry_states(*old, {tables, tables.at<baked::Template>(made->state.kind), *made}, made->state.input);
  return made;
}

Status set_state(const Templates& templates, Fighter& fighter, std::string_view state, bool on) noexcept {
  const std::optional<Subject> subject = subject_of(templates, fighter);
  if (!subject) return Status::stale_handle;
  const baked::Index place = place_named<baked::State>(subject->tables, subject->kind.states, state);
  if (place == baked::none) return Status::unknown_name;
  detail::InputState& input = fighter.state.input;
  input.states = on ? input.states | 1U << place : input.states & ~(1U << place);
  detail::settle_states(*subject, input);
  return Status::ok;
}

Activity activity(const Templates& templates, const Fighter& fighter) noexcept {
  const std::optional<Subject> subject = subject_of(templates, fighter);
  if (!subject) return {};
  const Tables& tables = subject->tables;
  const detail::RunState& run = fighter.state.run;
  const auto name_of = [&](baked::Index action) {
    return action == baked::none ? std::string_view{} : tables.text(tables.at<baked::Action>(action).name);
  };
  Activity doing{.template_name = tables.text(subject->kind.name),
                 .locomotion_set = tables.text(subject->set().name),
                 .action = name_of(run.action),
                 .step = run.step,
                 .time = Microseconds{run.time},
                 .phase = subject->phase(),
                 .stance = subject->stance(),
                 .condition = subject->condition(),
                 .hit_stopped = fighter.state.combat.stop_left > 0,
                 .full_health = subject->kind.defence.health};
  for (std::size_t index = 0; index < run.buffer.size(); ++index)
    doing.buffered[index] = name_of(run.buffer[index].action);
  return doing;
}

bool in_state(const Templates& templates, const Fighter& fighter, std::string_view state) noexcept {
  const std::optional<Subject> subject = subject_of(templates, fighter);
  return subject && detail::has_bit(fighter.state.input.states,
                                    place_named<baked::State>(subject->tables, subject->kind.states, state));
}

Box hurt_box(const Templates& templates, const Fighter& fighter) noexcept {
  const std::optional<Subject> subject = subject_of(templates, fighter);
  return subject ? detail::hurt_box_of(*subject) : Box{};
}

std::optional<MissileInfo> missile(const Fighter& fighter, std::uint32_t index) noexcept {
  const detail::CombatState& combat = fighter.state.combat;
  if (index >= combat.missile_count) return {};
  return MissileInfo{combat.missiles[index].position, combat.missiles[index].velocity};
}

}  // namespace spritepipe::action
