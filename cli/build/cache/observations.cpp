#include "build/cache/observations.hpp"

#include <array>
#include <chrono>
#include <span>
#include <utility>

#include "base/diagnostics.hpp"

namespace spritepipe::build {
namespace {

// File times come from a coarse clock, so a file that was saved just now could be saved again and keep its stamp. That
// clock ticks every few milliseconds, or on FAT every two seconds.
std::uint64_t trusted_stamp(const Stamp& stamp) {
  using namespace std::chrono_literals;
  const auto time = stamp.changed.time_since_epoch();
  const std::chrono::milliseconds tick = time % 1s == 0s ? 2100ms : 20ms;
  const auto age = std::chrono::system_clock::now() - stamp.changed;
  if (stamp.type != FileType::file || (age < tick && age > -tick)) return 0;
  const std::array<std::uint64_t, 4> fields{stamp.size, stamp.device, stamp.identity,
                                            static_cast<std::uint64_t>(time.count())};
  return hash_of(std::span<const std::uint64_t>(fields), 0) | 1;
}

ContentId answer_for(const Listing& listing) {
  std::string text;
  for (const FolderEntry& entry : listing.entries) text += entry.name + '/' + static_cast<char>(entry.type);
  return content_id_of(std::span(text), 0);
}

ContentId answer_for(const Stamp& stamp) { return {0, static_cast<std::uint64_t>(stamp.type)}; }

}  // namespace

Standing observe_again(const Files& files, Observation& observation, const Path& usual) {
  const bool is_usual = text_of(usual) == observation.path;
  const Path other = is_usual ? Path() : path_of(observation.path);
  const Path& path = is_usual ? usual : other;
  if (observation.of != Observation::Of::content) {
    const bool is_listing = observation.of == Observation::Of::listing;
    const ContentId answer = is_listing ? answer_for(files.list(path)) : answer_for(files.stamp(path));
    return answer == observation.answer ? Standing::holds : Standing::outdated;
  }
  const std::uint64_t stamp = trusted_stamp(files.stamp_of_input(path));
  if (stamp != 0 && stamp == observation.stamp) return Standing::holds;
  try {
    const Bytes content = files.read_any(path);
    if (content_id_of(std::span(content), 0) != observation.answer) return Standing::outdated;
  } catch (const Failure&) {
    return Standing::outdated;
  }
  return std::exchange(observation.stamp, stamp) == stamp ? Standing::holds : Standing::restamped;
}

// The stamp is taken first. If the file is saved meanwhile, the next build finds another stamp and reads it again.
Bytes ObservingFiles::read_any(const Path& path) const {
  Observation& noted = observations_.emplace_back(Observation{.path = text_of(path)});
  if (with_answers_) noted.stamp = trusted_stamp(files_.stamp(path));
  Bytes content = files_.read_any(path);
  if (with_answers_) noted.answer = content_id_of(std::span(content), 0);
  return content;
}

Listing ObservingFiles::list(const Path& folder) const {
  Listing listing = files_.list(folder);
  if (with_answers_) observations_.push_back({Observation::Of::listing, text_of(folder), answer_for(listing)});
  return listing;
}

Stamp ObservingFiles::stamp(const Path& path) const {
  const Stamp stamp = files_.stamp(path);
  if (with_answers_) observations_.push_back({Observation::Of::type, text_of(path), answer_for(stamp)});
  return stamp;
}

}  // namespace spritepipe::build
