// A relative of median cut. All colours start as one cluster. The cluster with the greatest squared error in one
// channel is split at its mean in that channel, until there are enough. Each cluster's mean then stands in for its
// members.

#include "formats/gif/reduce_colors.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace spritepipe::formats {
namespace {

constexpr std::array<std::uint8_t Color::*, 3> rgb_channels{&Color::r, &Color::g, &Color::b};

struct ColorCluster {
  std::vector<std::size_t> members;
  std::array<double, 3> mean{};
  std::size_t widest = 0;  // The channel with the greatest squared error,
  double error = 0;        // and that error, weighted by pixels.
};

ColorCluster cluster_of(std::vector<std::size_t> members, const model::ColorCensus& census) {
  ColorCluster cluster{std::move(members)};
  for (std::size_t channel = 0; channel < rgb_channels.size(); ++channel) {
    double weight = 0;
    double sum = 0;
    double squares = 0;
    for (const std::size_t member : cluster.members) {
      const double value = census.colors()[member].*rgb_channels[channel];
      const auto pixels = static_cast<double>(census.counts()[member]);
      weight += pixels;
      sum += pixels * value;
      squares += pixels * value * value;
    }
    cluster.mean[channel] = sum / weight;
    const double error = squares - sum * cluster.mean[channel];
    if (error <= cluster.error) continue;
    cluster.error = error;
    cluster.widest = channel;
  }
  return cluster;
}

}  // namespace

ReducedColors reduce_colors(const model::ColorCensus& census, std::size_t limit) {
  std::vector<std::size_t> all(census.size());
  std::iota(all.begin(), all.end(), std::size_t{0});
  if (census.size() <= limit) return {census.colors(), all};

  std::vector<ColorCluster> clusters{cluster_of(all, census)};
  while (clusters.size() < limit) {
    ColorCluster& worst = *std::max_element(clusters.begin(), clusters.end(),
                                            [](const auto& a, const auto& b) { return a.error < b.error; });
    std::array<std::vector<std::size_t>, 2> halves;
    for (const std::size_t member : worst.members) {
      halves[census.colors()[member].*rgb_channels[worst.widest] > worst.mean[worst.widest] ? 1 : 0].push_back(member);
    }
    if (halves[0].empty() || halves[1].empty()) break;
    worst = cluster_of(std::move(halves[0]), census);
    clusters.push_back(cluster_of(std::move(halves[1]), census));
  }
  ReducedColors reduced{{}, std::move(all)};
  for (const ColorCluster& cluster : clusters) {
    for (const std::size_t member : cluster.members) reduced.stand_in[member] = reduced.colors.size();
    const auto mean = [&](std::size_t channel) {
      return static_cast<std::uint8_t>(std::lround(cluster.mean[channel]));
    };
    reduced.colors.push_back({mean(0), mean(1), mean(2), 255});
  }
  return reduced;
}

}  // namespace spritepipe::formats
