// Ids of core's tables (animations, slices, parts) are not checked here: core refuses those that it does not have.

#include <algorithm>
#include <cstring>

#include "action/data/tables.hpp"

namespace spritepipe::action::detail {
namespace {

template <class Record>
bool words_within(const Record& record, std::int32_t least) {
  static_assert(std::has_unique_object_representations_v<Record>, "a record has no padding");
  std::array<std::int32_t, sizeof(Record) / sizeof(std::int32_t)> words{};
  std::memcpy(words.data(), &record, sizeof(Record));
  constexpr bool starts_with_mask = requires { record.slots; };
  constexpr int masks = std::is_same_v<Record, baked::LimbExtension> ? 2 : starts_with_mask ? 1 : 0;
  return std::all_of(words.begin() + masks, words.end(),
                     [&](std::int32_t word) { return word >= least && word <= baked::word_limit; });
}

template <class Enum>
bool up_to(Enum value, Enum last) {
  return static_cast<std::uint32_t>(value) <= static_cast<std::uint32_t>(last);
}

// Sixteen times normal is the most that a rate or factor may be, which keeps products with it from overflowing.
constexpr baked::Factor largest_factor = 16 * baked::one;

bool is_share(baked::Factor factor) { return factor >= 0 && factor <= baked::one; }
bool is_rate(baked::Factor factor) { return factor > 0 && factor <= largest_factor; }

bool has_right_move_count(const baked::Action& action) {
  const std::uint32_t count = action.moves.count;
  switch (action.type) {
    case baked::Type::base:
    case baked::Type::locomotion: return count <= 1;
    case baked::Type::combo: return count >= 1 && count <= baked::max_moves;
    case baked::Type::loop: return count == 3;
    case baked::Type::four_way: return count == baked::side_count;
    case baked::Type::four_way_swing: return count == 2 * baked::side_count;
    case baked::Type::directional: return count == record::facings;
    case baked::Type::jump: return count == 1 || count == 2;
    case baked::Type::knock_down: return count == 2;
    default: return count == 1;
  }
}

class Validator {
 public:
  explicit Validator(const Tables& tables) : tables_(tables) {}

  template <class Record>
  const baked::Tag* damaged(const Table<Record>& table) const {
    for (const Record& record : tables_.rows<Record>({0, table.size()})) {
      if (!words_within(record, -baked::word_limit) || !valid(record)) return &Record::tag;
    }
    return nullptr;
  }

 private:
  template <class Record, class... References>
  [[nodiscard]] bool has(References... references) const {
    return (tables_.table<Record>().has(references) && ...);
  }
  template <class Record, class... Indices>
  [[nodiscard]] bool may_have(Indices... indices) const {
    return ((indices == baked::none || has<Record>(indices)) && ...);
  }
  template <class Record, class Test>
  [[nodiscard]] bool all(baked::Range range, Test test) const {
    if (!has<Record>(range)) return false;
    for (const Record& record : tables_.rows<Record>(range)) {
      if (!test(record)) return false;
    }
    return true;
  }
  template <class Record>
  [[nodiscard]] bool lists(baked::Range range) const {
    return all<baked::Number>(range, [&](baked::Number number) { return has<Record>(number.value); });
  }
  [[nodiscard]] bool is_text(baked::TextOffset offset) const {
    return spritepipe::detail::table<record::Text>(tables_.pack).has(offset);
  }
  [[nodiscard]] bool is_action(baked::Index index, baked::Type first, baked::Type last) const {
    if (!has<baked::Action>(index)) return index == baked::none;
    const baked::Type type = tables_.at<baked::Action>(index).type;
    return type >= first && type <= last;
  }

  static bool valid(const baked::Number&) { return true; }
  static bool valid(const baked::RootKey&) { return true; }
  static bool valid(const baked::Piece& piece) { return piece.radius >= 0; }
  static bool valid(const baked::Limb& limb) { return limb.range >= 0; }
  static bool valid(const baked::Pose& pose) { return pose.time >= 0; }
  [[nodiscard]] bool valid(const baked::InputName& input) const {
    return is_text(input.name) && tables_.table<baked::InputName>().size() <= baked::max_inputs;
  }
  [[nodiscard]] bool valid(const baked::Cue& cue) const { return is_text(cue.channel) && is_text(cue.name); }
  [[nodiscard]] bool valid(const baked::Transition& transition) const {
    return may_have<baked::Move>(transition.bridge);
  }
  [[nodiscard]] bool valid(const baked::SpeedInput& speed) const {
    return has<baked::InputName>(speed.input) && std::all_of(speed.rates.begin(), speed.rates.end(), is_rate);
  }
  [[nodiscard]] bool valid(const baked::Binding& binding) const {
    return has<baked::InputName>(binding.input) && may_have<baked::Action>(binding.action) &&
           up_to<std::int32_t>(binding.state + 1, baked::max_states);
  }
  [[nodiscard]] bool valid(const baked::State& state) const {
    return is_text(state.name) && may_have<baked::InputName>(state.input) && up_to(state.speed, largest_factor) &&
           up_to<std::int32_t>(state.within + 1, baked::max_states);
  }
  [[nodiscard]] bool valid(const baked::Sequence& sequence) const {
    return has<baked::InputName>(sequence.raises) && lists<baked::InputName>(sequence.inputs) &&
           sequence.inputs.count >= 1 && sequence.inputs.count <= baked::max_sequence;
  }
  [[nodiscard]] bool valid(const baked::Set& set) const {
    return is_text(set.name) && words_within(set, baked::none) && lists<baked::Action>(set.replacements) &&
           set.replacements.count % 2 == 0 && has<baked::Number>(set.parts);
  }
  [[nodiscard]] bool valid(const baked::Hit& hit) const {
    return up_to(hit.shape, baked::Shape::missile) && up_to(hit.knock_back, baked::KnockBack::root) &&
           is_share(hit.stop_scale) && has<baked::Cue>(hit.cues) && hit.stop >= 0 && hit.damage >= 0 &&
           hit.half_depth >= 0 && hit.push >= 0 && hit.launch_push >= 0;
  }
  [[nodiscard]] bool valid(const baked::Move& move) const {
    return move.ends[0] >= 0 && std::is_sorted(move.ends.begin(), move.ends.end()) && move.ends[2] > 0 &&
           std::all_of(move.rates.begin(), move.rates.end(), is_rate) && has<baked::RootKey>(move.root) &&
           may_have<baked::Hit>(move.hit) && has<baked::Cue>(move.cues);
  }
  [[nodiscard]] bool valid(const baked::Action& action) const {
    return is_text(action.name) && words_within(action, baked::none) && up_to(action.type, baked::Type::death) &&
           has<baked::Move>(action.moves) && has_right_move_count(action) && has<baked::Number>(action.priority) &&
           has<baked::Transition>(action.transitions) && has<baked::SpeedInput>(action.speed_inputs) &&
           may_have<baked::Action>(action.counter, action.sprinting, action.landing, action.otherwise) &&
           action.leaves < static_cast<baked::Index>(baked::max_states) && is_share(action.guard) &&
           up_to(action.mobility, largest_factor) && up_to(action.opening, largest_factor);
  }
  [[nodiscard]] bool valid(const baked::Defence& defence) const {
    return words_within(defence, baked::none) && is_share(defence.shake_weight) &&
           is_action(defence.reaction, baked::Type::reaction, baked::Type::four_way_swing) &&
           is_action(defence.knock_down, baked::Type::knock_down, baked::Type::knock_down) &&
           is_action(defence.death, baked::Type::death, baked::Type::death);
  }
  [[nodiscard]] bool valid(const baked::Ragdoll& ragdoll) const {
    baked::Index earlier_pieces = 0;
    const auto parent_comes_first = [&](const baked::Piece& piece) {
      const bool valid_parent = piece.parent >= baked::none && piece.parent < earlier_pieces;
      ++earlier_pieces;
      return valid_parent;
    };
    return words_within(ragdoll, 0) && is_share(ragdoll.bounce) && ragdoll.pieces.count <= baked::max_pieces &&
           all<baked::Piece>(ragdoll.pieces, parent_comes_first);
  }
  [[nodiscard]] bool valid(const baked::Matching& matching) const {
    return words_within(matching, 0) && is_share(matching.gain) && has<baked::Pose>(matching.poses) &&
           *std::max_element(matching.weights.begin(), matching.weights.end()) <= baked::one;
  }
  [[nodiscard]] bool valid(const baked::Template& kind) const {
    const auto& [forward, down, back, up] = kind.stick_inputs;
    return is_text(kind.name) && has<baked::Number>(kind.parts, kind.palettes, kind.points, kind.look.frames) &&
           has<baked::State>(kind.states) && kind.states.count <= baked::max_states &&
           has<baked::Binding>(kind.bindings) && has<baked::Sequence>(kind.sequences) && has<baked::Set>(kind.sets) &&
           kind.sets.count >= 1 && kind.sets.count <= baked::max_sets && has<baked::Limb>(kind.limbs) &&
           kind.limbs.count <= baked::max_limbs && kind.points.count <= baked::max_points &&
           may_have<baked::InputName>(forward, down, back, up) && valid(kind.movement) && valid(kind.defence) &&
           valid(kind.ragdoll) && valid(kind.matching) && kind.buffer_time >= 0 && kind.scene_blend >= 0;
  }
  static bool valid(const baked::SetExtension&) { return true; }
  static bool valid(const baked::LimbExtension&) { return true; }
  static bool valid(const baked::PieceExtension& piece) { return piece.least <= piece.most; }
  static bool valid(const baked::ActionExtension& action) { return words_within(action, 0) && is_share(action.cut); }
  [[nodiscard]] bool valid(const baked::HitExtension& hit) const {
    return words_within(hit, 0) && is_text(hit.missile_kind) && has<baked::Cue>(hit.landing_cues);
  }
  [[nodiscard]] bool valid(const baked::Choice& choice) const {
    return words_within(choice, baked::none) && may_have<baked::InputName>(choice.input) && choice.weight >= 0 &&
           choice.cooldown >= 0 && up_to(choice.move, baked::Approach::away);
  }
  [[nodiscard]] bool valid(const baked::TemplateExtension& kind) const {
    return words_within(kind, baked::none) && up_to(kind.bodies, baked::Contact::block) &&
           up_to(kind.allies, baked::Contact::block) &&
           is_action(kind.scene_jump, baked::Type::jump, baked::Type::jump) &&
           may_have<baked::InputName>(kind.ai.jump_input) && has<baked::Choice>(kind.ai.choices) &&
           kind.ai.choices.count <= baked::max_choices;
  }
  static bool valid(baked::Movement movement) {
    movement.hand_forward = movement.hand_up = 0;
    return words_within(movement, 0) && is_share(movement.idle_below);
  }

  const Tables& tables_;
};

}  // namespace

const baked::Tag* first_damaged(const Tables& tables) {
  const Validator validator(tables);
  const baked::Tag* tag = nullptr;
  const auto check = [&](const auto& table) {
    if (tag == nullptr) tag = validator.damaged(table);
  };
  std::apply([&](const auto&... table) { (check(table), ...); }, tables.all);
  return tag;
}

}  // namespace spritepipe::action::detail
