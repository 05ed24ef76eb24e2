#pragma once

#include "core/records.hpp"
#include "spritepipe/pack.hpp"

namespace spritepipe::detail {

// Checks every offset, count and cross-reference that the runtime later trusts, in time linear in the tables' size.
// Entries of LayerOrder, SlotOrder and PoseFrame, and the indices in the pages, are bounded where they are used.
Error validate(const Pack& pack);

Error section_error(Status status, record::Tag tag, const char* cause, std::uint32_t record = record::none);

}  // namespace spritepipe::detail
