#include "packs/character_of.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "base/lists.hpp"
#include "model/project_names.hpp"
#include "packs/pack_names.hpp"
#include "packs/wardrobe.hpp"
#include "spritepipe/outfit_text.hpp"

namespace spritepipe::packs {
namespace {

std::pair<std::string, std::string> split_at_equals(const std::string& text) {
  const std::size_t equals = text.rfind('=');
  if (equals == std::string::npos) return {text, {}};
  return {text.substr(0, equals), text.substr(equals + 1)};
}

[[noreturn]] void refuse_flag(const std::string& file, std::string_view flag, const std::string& value,
                              const std::string& cause, std::string hint = {}) {
  throw Failure({.file = file, .cause = fmt::format("{} {}: {}", flag, value, cause), .hint = std::move(hint)});
}

class Dresser {
 public:
  Dresser(const Pack& pack, const std::string& file, Character& character)
      : pack_(pack), file_(file), character_(character) {}

  // An item may need one that is named after it, so those that do wait until the others are on.
  void wear_all(std::vector<std::string> waiting) {
    for (std::size_t before = 0; before != waiting.size();) {
      before = waiting.size();
      std::vector<std::string> later;
      for (const std::string& request : waiting) {
        const Status status = put_on(request);
        if (status == Status::needs_item) later.push_back(request);
        if (status != Status::needs_item && status != Status::ok) refuse_to_wear(request, status);
      }
      waiting = std::move(later);
    }
    if (!waiting.empty()) refuse_to_wear(waiting.front(), Status::needs_item);
  }

  void apply_dye(const std::string& request) {
    const auto [ramp_name, variant] = split_at_equals(request);
    if (variant.empty()) throw UsageError(fmt::format("--dye: \"{}\" is not of the form RAMP=VARIANT", request));
    const auto ramp = named<RampId>(pack_, file_, "ramp", ramp_name);
    const auto palette = named<PaletteId>(pack_, file_, "palette", ramp_name + "/" + variant);
    if (const Status status = dye(pack_, character_, ramp, palette); status != Status::ok)
      refuse_flag(file_, "--dye", request, describe(status));
  }

  // A ramp's variant dyes that ramp. A character has room for one other palette, which covers all of it.
  void apply_palettes(const std::vector<std::string>& names) {
    bool is_covered = false;
    for (const std::string& name : names) {
      const auto palette = named<PaletteId>(pack_, file_, "palette", name);
      const RampId ramp = pack_.ramp_of(palette);
      if (!ramp && std::exchange(is_covered, true))
        throw UsageError("a character takes one --palette that is of no ramp");
      if (const Status status = dye(pack_, character_, ramp, palette); status != Status::ok)
        refuse_flag(file_, "--palette", name, describe(status));
    }
  }

 private:
  // One of the item's own colours comes first. A variant's own name will do where only one ramp has such a variant.
  [[nodiscard]] std::string color_or_palette(PartId item, const std::string& name) const {
    const std::vector<std::string> colors = color_names(pack_, character_.body, item);
    if (contains(colors, name) || pack_.find<PaletteId>(name)) return name;
    if (!colors.empty()) refuse_name(file_, fmt::format("colour of \"{}\" called", pack_.name(item)), name, colors);
    std::vector<std::string> variants = names_in(pack_, Kind::palette);
    std::erase_if(variants, [&](const std::string& full) { return !full.ends_with("/" + name); });
    if (variants.size() != 1) refuse_name(file_, "palette", name, names_in(pack_, Kind::palette));
    return variants.front();
  }

  Status put_on(const std::string& request) {
    const auto [name, color] = split_at_equals(request);
    const PartId item = pack_.find<PartId>(name);
    const SetId set = pack_.find<SetId>(name);
    // A colour may be named as its file is: "hair/long/red" for "hair/long=red".
    if (const std::size_t slash = name.rfind('/'); !item && !set && color.empty() && slash != std::string::npos) {
      const PartId owner = pack_.find<PartId>(name.substr(0, slash));
      if (owner && contains(color_names(pack_, character_.body, owner), name.substr(slash + 1)))
        return put_on(name.substr(0, slash) + "=" + name.substr(slash + 1));
    }
    if (!item && !set && pack_.find<SpriteId>(name)) {
      throw Failure({.file = file_,
                     .cause = fmt::format("\"{}\" is a sprite but no part, because its path names no slot", name),
                     .hint = R"(add its folder to the body's "slots", or give it a "slot" under "parts")"});
    }
    if (!item && !set) {
      std::vector<std::string> known = names_in(pack_, Kind::part);
      append(known, names_in(pack_, Kind::set));
      refuse_name(file_, "part or set", name, known);
    }
    if (item && !has_cut(pack_, character_.body, item)) return Status::wrong_body;
    PartId colored = item;
    if (!item) list_set(pack_, set, {&colored, 1});
    const std::string colors = color.empty() ? "" : color_or_palette(colored, color);
    const Ref<PaletteId> palette = colors.empty() ? Ref<PaletteId>{} : Ref<PaletteId>{colors};
    return item ? wear(pack_, character_, item, palette) : wear_set(pack_, character_, set, palette);
  }

  [[noreturn]] void refuse_to_wear(const std::string& request, Status status) const {
    const Verdict verdict = may_wear(pack_, character_, split_at_equals(request).first);
    if (verdict.status != status || !verdict.other) refuse_flag(file_, "--wear", request, describe(status));
    const std::string_view other = pack_.name(verdict.other);
    if (status == Status::excluded)
      refuse_flag(file_, "--wear", request, fmt::format("it cannot be worn with \"{}\"", other));
    refuse_flag(file_, "--wear", request, describe(status), fmt::format("also wear one such as \"{}\"", other));
  }

  const Pack& pack_;
  const std::string& file_;
  Character& character_;
};

void strip_to_own_layers(const Pack& pack, Character& character) {
  for (const SlotId slot : pack.body(character.body).slots) {
    take_off(pack, character, slot);
    wear(pack, character, fmt::format("{}/{}", pack.name(character.body), pack.name(slot)));
  }
}

std::string_view text_of_outfit(const Pack& pack, const std::string& name_or_text) {
  const std::vector<NamedOutfit> outfits = outfits_in(pack);
  const auto found = std::ranges::find(outfits, name_or_text, &NamedOutfit::name);
  return found != outfits.end() ? found->text : name_or_text;
}

Character starting_character(const Pack& pack, const std::string& file, const model::SceneRequest& request,
                             Palettes* palettes) {
  if (int{request.bare} + int{!request.outfit.empty()} + int{request.random.has_value()} > 1) {
    throw UsageError("give one of --bare, --outfit and --random");
  }
  const BodyId body = request.body.empty() ? BodyId{0} : named<BodyId>(pack, file, "body", request.body);
  if (!request.outfit.empty()) {
    Result<Restored> restored = read_character(pack, text_of_outfit(pack, request.outfit), {}, palettes);
    if (!restored && !outfits_in(pack).empty() && request.outfit.find(';') == std::string::npos)
      refuse_name(file, "outfit", request.outfit, outfit_names(pack));
    if (!restored)
      refuse_flag(file, "--outfit", request.outfit, restored.error().message(),
                  "the text starts with the name of a body");
    if (!request.body.empty()) change_body(pack, restored->character, body);
    return restored->character;
  }
  Result<Character> character = make_character(pack, body);
  if (!character) throw Failure({.file = file, .cause = character.error().message()});
  if (request.bare) strip_to_own_layers(pack, *character);
  if (request.random) wear_random(pack, *character, static_cast<std::uint64_t>(*request.random));
  return *character;
}

}  // namespace

Character character_of(const Pack& pack, const std::string& file, const model::SceneRequest& request,
                       Palettes* palettes) {
  if (!request.sprites.empty() || !request.layers.empty())
    throw UsageError(
        "--sprite and --layer show sprites; a character takes --body, --wear, --dye, --palette and --facing");
  if (pack.count(Kind::body) == 0) {
    throw Failure({.file = file,
                   .cause = "it has no body to make a character from",
                   .hint = "bodies come from a project file, which `spritepipe init` writes"});
  }
  Character character = starting_character(pack, file, request, palettes);
  Dresser dresser(pack, file, character);
  dresser.wear_all(request.wear);
  for (const std::string& ramp : request.dyes) dresser.apply_dye(ramp);
  dresser.apply_palettes(request.palettes);
  const std::vector<std::string>& facings = model::facing_words();
  if (const auto found = std::ranges::find(facings, request.facing); found != facings.end())
    face(pack, character, static_cast<Facing>(found - facings.begin()));
  return character;
}

std::string outfit_text(const Pack& pack, const Character& character, const Palettes* palettes) {
  std::string text(write_outfit(pack, character, {}, palettes) + 1, '\0');
  text.resize(write_outfit(pack, character, text, palettes));
  return text;
}

void warn_of_dropped_entries(const Pack& pack, const std::string& file, const model::SceneRequest& request,
                             Diagnostics& diagnostics) {
  if (request.outfit.empty()) return;
  Palettes palettes(pack);
  const std::string_view text = text_of_outfit(pack, request.outfit);
  std::vector<std::string_view> dropped(text.size());
  const Result<Restored> restored = read_character(pack, text, dropped, &palettes);
  dropped.resize(restored ? restored->dropped : 0);
  for (const std::string_view entry : dropped) {
    diagnostics.warn(
        {.file = file, .cause = fmt::format("it cannot show the outfit's entry \"{}\" as it is written", entry)});
  }
}

}  // namespace spritepipe::packs
