#include "spritepipe/action/fighter.hpp"

#include "action/combat/missiles.hpp"
#include "action/combat/shapes.hpp"
#include "action/input/inputs.hpp"
#include "action/restoring.hpp"
#include "core/error.hpp"
#include "core/hash.hpp"

namespace spritepipe::action {
namespace {

using detail::ConstActor;
using detail::id_of;
using detail::index_named;
using detail::Tables;

static_assert(std::has_unique_object_representations_v<Fighter>, "a copy of the bytes must be a snapshot");
static_assert(std::has_unique_object_representations_v<Intent>, "an intent is sent as its bytes");

std::optional<ConstActor> actor_of(const Templates& templates, const Fighter& fighter) {
  const Tables& tables = Tables::of(templates);
  const baked::Template* kind = tables.template_of(fighter);
  return kind == nullptr ? std::nullopt : std::optional(ConstActor{tables, *kind, fighter});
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

void carry_states(const ConstActor& old, const ConstActor& made, Fighter& fighter) {
  for (std::uint32_t index = 0; index < old.kind.states.count; ++index) {
    if ((old.fighter.state.input.states >> index & 1) == 0) continue;
    detail::restore_state(made, fighter, old.tables.text(old.tables.rows<baked::State>(old.kind.states)[index].name));
  }
  detail::restore_set(made, fighter, old.tables.text(old.set(old.fighter.state.input.chosen_set).name));
  detail::settle_restored_states(made, fighter);
}

void carry_replaced_clips(const ConstActor& old, const Templates& to, Fighter& fighter) {
  const auto name_of = [&](std::uint16_t stored) { return old.pack().name(id_of<AnimationId>(stored - 1)); };
  for (const detail::ReplacedClip& replaced : old.fighter.state.replaced_clips) {
    if (replaced.clip != 0) replace_clip(to, fighter, name_of(replaced.clip), name_of(replaced.replacement));
  }
}

// The dead keep their clip, and their ragdoll if it still has as many pieces.
void carry_corpse(const ConstActor& old, const ConstActor& made, Fighter& fighter) {
  const detail::PoseState& pose = old.fighter.state.pose;
  const bool keeps_ragdoll = pose.ragdoll_count > 0 && pose.ragdoll_count == made.kind.ragdoll.pieces.count &&
                             old.extension().rigid_ragdoll == made.extension().rigid_ragdoll;
  fighter.state.combat.dead = true;
  if (keeps_ragdoll) {
    fighter.state.pose = pose;
  } else if (old.runs(baked::Type::death) && pose.ragdoll_count == 0) {
    detail::restore_corpse(made, fighter, old.fighter.state.run.time);
  } else if (old.action() == nullptr && made.base_channel_hidden()) {
    // It was executed, and lies as that clip leaves it.
    Playhead& playhead = fighter.character.channels[detail::action_channel].playhead;
    seek(made.pack(), playhead, length(made.pack(), playhead));
  } else {
    detail::restore_corpse(made, fighter, baked::word_limit);
  }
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
                  .state = {.kind = index},
                  .stats = {.full_health = kind.defence.health}};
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
  if (!fighter.state.combat.dead) stop(made->character, detail::action_channel);
  stop(made->character, detail::look_channel);
  made->health = fighter.health;
  made->body.velocity = fighter.body.velocity;
  made->state.run.move_serial = fighter.state.run.move_serial;
  const Tables& tables = Tables::of(to);
  const ConstActor actor{tables, tables.at<baked::Template>(made->state.kind), *made};
  // A full health that the game has not set follows the template.
  const std::int32_t full_health = made->stats.full_health;
  made->stats = fighter.stats;
  if (fighter.stats.full_health == old->kind.defence.health) made->stats.full_health = full_health;
  made->state.mind.decisions = fighter.state.mind.decisions;
  made->state.mind.target = fighter.state.mind.target;
  carry_states(*old, actor, *made);
  carry_replaced_clips(*old, to, *made);
  if (fighter.state.combat.dead) carry_corpse(*old, actor, *made);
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

Status replace_clip(const Templates& templates, Fighter& fighter, Ref<AnimationId> clip,
                    Ref<AnimationId> replacement) noexcept {
  if (!actor_of(templates, fighter)) return Status::stale_handle;
  const Pack& pack = templates.pack();
  const AnimationId usual = pack.find(clip);
  if (!usual) return spritepipe::detail::not_found(clip);
  const AnimationId shown = replacement.empty() ? usual : pack.find(replacement);
  if (!shown) return spritepipe::detail::not_found(replacement);
  for (const AnimationId animation : {usual, shown}) {
    if (!clip_of(pack, fighter.character.body, animation, Facing::right).clip) return Status::wrong_body;
    if (animation.index >= 0xFFFF) return Status::full;
  }
  auto clips = fighter.state.replaced_clips;
  const auto is_free = [&](detail::ReplacedClip entry) { return entry.clip == 0 || entry.clip == usual.index + 1; };
  const auto end = std::remove_if(clips.begin(), clips.end(), is_free);
  std::fill(end, clips.end(), detail::ReplacedClip{});
  if (shown != usual) {
    if (end == clips.end()) return Status::full;
    *end = {static_cast<std::uint16_t>(usual.index + 1), static_cast<std::uint16_t>(shown.index + 1)};
  }
  fighter.state.replaced_clips = clips;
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
                 .full_health = fighter.stats.full_health};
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

std::string_view missile_kind(const Templates& templates, const Fighter& fighter, std::uint32_t index) noexcept {
  const detail::CombatState& combat = fighter.state.combat;
  if (!actor_of(templates, fighter) || index >= combat.missile_count) return {};
  return detail::kind_of(Tables::of(templates), combat.missiles[index]);
}

std::uint64_t checksum(std::span<const Fighter> fighters) noexcept {
  // A sum does not depend on the order, and each term holds its fighter's id.
  std::uint64_t sum = 0;
  for (const Fighter& fighter : fighters) sum += spritepipe::detail::hash_bytes(std::as_bytes(std::span(&fighter, 1)));
  return sum;
}

}  // namespace spritepipe::action
