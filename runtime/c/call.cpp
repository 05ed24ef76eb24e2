#include "c/call.hpp"

#include <array>
#include <cstring>

namespace spritepipe::c {

const char* noun_of(Kind kind) {
  static constexpr std::array nouns{"sprite", "layer", "clip", "slice", "event", "palette",
                                    "ramp",   "body",  "slot", "part",  "set",   "animation"};
  return nouns[static_cast<std::size_t>(kind)];
}

void Call::report(Status status) {
  if (status == Status::ok) return;
  if (first_id_ == SPP_NONE) return fail(status, describe(status));
  fail(status, noun_of(first_id_kind_), " \"", pack_->name(first_id_kind_, first_id_), "\": ", describe(status));
}

Object* Call::any_object(spp_handle handle, const char* noun) {
  if (!*this) return nullptr;
  Object* found = context_->objects.find(handle);
  if (found == nullptr) {
    fail(Status::stale_handle, "the ", noun,
         handle == 0 ? " is 0, as after a failed creation" : " has been destroyed, or belongs to another context");
  }
  return found;
}

void Call::will_give(spp_handle* handle) {
  need(handle, "the place for the new handle");
  if (handle != nullptr) std::memset(handle, 0, sizeof *handle);
}

void Call::give(std::unique_ptr<Object> object, spp_handle* handle) {
  *handle = context_->objects.add(std::move(object));
  if (*handle == 0) fail(Status::full, "the context holds as many objects as it can");
}

void Call::forbid_in_callback() {
  if (*this) require(!context_->calling_back, "this cannot be called from a callback");
}

PackObject* Call::choose(PackObject* found) {
  if (found != nullptr) {
    pack_ = &found->pack;
    palettes_ = &found->palettes;
  }
  return found;
}

PackObject* Call::choose_pack(spp_pack handle) { return choose(object<PackObject>(handle)); }

PackObject* Call::choose_pack_of(std::uint64_t hash, const char* state_name) {
  if (!*this) return nullptr;
  for (PackObject* candidate : context_->packs) {
    if (candidate->pack.hash() == hash) return choose(candidate);
  }
  fail(Status::stale_handle, "the ", state_name,
       hash == 0 ? " is still zeroed" : " was made with a pack that this context does not have");
  return nullptr;
}

ListObject* Call::choose_list(spp_handle handle) {
  auto* found = object<ListObject>(handle);
  require(found == nullptr || !found->being_drawn, "the list cannot be used from its hook");
  if (found != nullptr) {
    pack_ = &found->list.pack();
    palettes_ = &found->palettes;
  }
  return found;
}

void Call::require_made_with_pack(std::uint64_t hash, const char* state_name) {
  if (!*this || hash == pack_->hash()) return;
  fail(Status::stale_handle, "the ", state_name, hash == 0 ? " is still zeroed" : " was made with another pack");
}

std::uint32_t Call::index(Kind kind, spp_id value) {
  if (!*this) return SPP_NONE;
  if (value == SPP_UNKNOWN) {
    fail(Status::unknown_name, "the ", noun_of(kind), " is SPP_UNKNOWN: ", context_->failed_search.message());
  } else if (value == SPP_NONE) {
    fail(Status::invalid_argument, "the ", noun_of(kind), " cannot be SPP_NONE");
  } else if (value < pack_->count(kind)) {
    if (first_id_ == SPP_NONE) {
      first_id_kind_ = kind;
      first_id_ = value;
    }
  } else if (kind != Kind::palette || !palettes_->has({value})) {
    fail(Status::stale_handle, "the pack has no ", noun_of(kind), " with id ", value);
  }
  return *this ? value : SPP_NONE;
}

}  // namespace spritepipe::c
