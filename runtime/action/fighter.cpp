#include "spritepipe/action/fighter.hpp"

#include "action/combat/shapes.hpp"
#include "action/input/inputs.hpp"
#include "core/error.hpp"

namespace spritepipe::action {
namespace {

using detail::ConstActor;
using detail::id_of;
using detail::Tables;

static_assert(std::has_unique_object_representations_v<Fighter>, "a copy of the bytes must be a snapshot");
static_assert(std::has_unique_object_representations_v<Intent>, "an intent is sent as its bytes");

std::optional<ConstActor> actor_of(const Templates& templates, const Fighter& fighter) {
  const Tables& tables = Tables::of(templates);
  const baked::Template* kind = tables.template_of(fighter);
  return kind == nullptr ? std::nullopt : std::optional(ConstActor{tables, *kind, fighter});
}

// The index of a name among some records.
template <class Record>
baked::Index index_named(const Tables& tables, baked::Range range, std::string_view name) {
  for (std::uint32_t index = 0; index < range.count; ++index) {
    if (tables.text(tables.rows<Record>(range)[index].name) == name) return static_cast<baked::Index>(index);
  }
  return baked::none;
}

void wear_template_outfit(const ConstActor& actor, Fighter& fighter) {
  const Pack& pack = actor.pack();
  for (const baked::Number& part : actor.tables.rows<baked::Number>(actor.kind.parts)) {
    wear(pack, fighter.character, id_of<PartId>(part.value));
  }
  for (const baked::Number& number : actor.tables.rows<baked::Number>(actor.kind.palettes)) {
    const PaletteId palette = id_of<PaletteId>(number.value);
    dye(pack, fighter.character, pack.ramp_of(palette), palette);
  }
  detail::dress_for_set(actor, fighter);
}

void carry_states(const ConstActor& old, const ConstActor& made, detail::InputState& input) {
  for (std::uint32_t index = 0; index < old.kind.states.count; ++index) {
    const std::string_view name = old.tables.text(old.tables.rows<baked::State>(old.kind.states)[index].name);
    const baked::Index found = index_named<baked::State>(made.tables, made.kind.states, name);
    if (found == baked::none || (old.fighter.state.input.states >> index & 1) == 0) continue;
    const baked::State& state = made.tables.rows<baked::State>(made.kind.states)[found];
    input.states |= 1U << found;
    // So that letting go of it still counts.
    if (state.toggles == 0 && state.input != baked::none) input.held |= Inputs{1} << state.input;
  }
  const std::string_view set = old.tables.text(old.set(old.fighter.state.input.chosen_set).name);
  input.chosen_set = static_cast<std::int16_t>(std::max(index_named<baked::Set>(made.tables, made.kind.sets, set), 0));
  detail::settle_states(made, input);
  input.dressed_set = input.set;
}

}  // namespace

Result<Fighter> make_fighter(const Templates& templates, NameView name, const Spawn& spawn) noexcept {
  const Tables& tables = Tables::of(templates);
  const baked::Index index = index_named<baked::Template>(tables, {0, templates.count()}, name);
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
  const ConstActor actor{tables, kind, fighter};
  wear_template_outfit(actor, fighter);
  play(tables.pack, fighter.character, id_of<AnimationId>(actor.set().gaits[0].animations[0]), {Loop::forever});
  return fighter;
}

Result<Fighter> migrate(const Templates& from, const Fighter& fighter, const Templates& to) noexcept {
  const std::optional<ConstActor> old = actor_of(from, fighter);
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
  made->state.run.move_serial = fighter.state.run.move_serial;
  const Tables& tables = Tables::of(to);
  carry_states(*old, {tables, tables.at<baked::Template>(made->state.kind), *made}, made->state.input);
  return made;
}

Status set_state(const Templates& templates, Fighter& fighter, NameView state, bool on) noexcept {
  const std::optional<ConstActor> actor = actor_of(templates, fighter);
  if (!actor) return Status::stale_handle;
  const baked::Index index = index_named<baked::State>(actor->tables, actor->kind.states, state);
  if (index == baked::none) return Status::unknown_name;
  detail::InputState& input = fighter.state.input;
  input.states = on ? input.states | 1U << index : input.states & ~(1U << index);
  detail::settle_states(*actor, input);
  return Status::ok;
}

Activity activity(const Templates& templates, const Fighter& fighter) noexcept {
  const std::optional<ConstActor> actor = actor_of(templates, fighter);
  if (!actor) return {};
  const Tables& tables = actor->tables;
  const detail::RunState& run = fighter.state.run;
  const auto name_of = [&](baked::Index action) {
    return action == baked::none ? std::string_view{} : tables.text(tables.at<baked::Action>(action).name);
  };
  Activity doing{.template_name = tables.text(actor->kind.name),
                 .locomotion_set = tables.text(actor->set().name),
                 .action = name_of(run.action),
                 .step = run.step,
                 .time = Microseconds{run.time},
                 .phase = actor->phase(),
                 .stance = actor->stance(),
                 .condition = actor->condition(),
                 .hit_stopped = fighter.state.combat.hit_stop_left > 0,
                 .full_health = actor->kind.defence.health};
  for (std::size_t index = 0; index < run.buffer.size(); ++index)
    doing.buffered[index] = name_of(run.buffer[index].action);
  return doing;
}

bool in_state(const Templates& templates, const Fighter& fighter, NameView state) noexcept {
  const std::optional<ConstActor> actor = actor_of(templates, fighter);
  return actor && detail::has_bit(fighter.state.input.states,
                                  index_named<baked::State>(actor->tables, actor->kind.states, state));
}

Box hurt_box(const Templates& templates, const Fighter& fighter) noexcept {
  const std::optional<ConstActor> actor = actor_of(templates, fighter);
  return actor ? detail::hurt_box_of(*actor) : Box{};
}

std::optional<MissileInfo> missile(const Fighter& fighter, std::uint32_t index) noexcept {
  const detail::CombatState& combat = fighter.state.combat;
  if (index >= combat.missile_count) return {};
  return MissileInfo{combat.missiles[index].position, combat.missiles[index].velocity};
}

}  // namespace spritepipe::action
