#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

/// The limits of docs/limits.md. Readers check them against what a file claims, before they take the memory.
namespace spritepipe::inline base::limits {

inline constexpr std::int64_t file_bytes = std::int64_t{1} << 30;
inline constexpr std::int64_t json_bytes = std::int64_t{128} << 20;
inline constexpr std::int64_t json_depth = 128;
inline constexpr std::int64_t json_values = 4'000'000;

inline constexpr std::int64_t canvas_side = 16'384;
/// A strip of frames is often longer than any canvas.
inline constexpr std::int64_t sheet_side = std::int64_t{1} << 20;
inline constexpr std::int64_t sheet_pixels = std::int64_t{1} << 27;
/// All the distinct cels of one sprite together, as they are once inflated.
inline constexpr std::int64_t sprite_pixels = std::int64_t{1} << 27;

inline constexpr std::int64_t frames = 65'535;
inline constexpr std::int64_t layers = 4'096;
/// Frames times layers.
inline constexpr std::int64_t cels = std::int64_t{1} << 22;
inline constexpr std::int64_t repeat = 65'535;
inline constexpr std::int64_t tags_or_slices = 65'535;
inline constexpr std::int64_t user_data_bytes = std::int64_t{64} << 20;
/// Values in the properties of one layer, cel, tag or slice.
inline constexpr std::int64_t properties = std::int64_t{1} << 20;
inline constexpr std::chrono::microseconds duration{3'600'000'000};

/// Throws Failure when `amount` is above `limit`. `what` follows the number, as in "70000 frames".
void check(std::int64_t amount, std::int64_t limit, std::string_view what, const std::string& file,
           const std::string& place = {});

/// Both throw Failure for a side below 1 and past the limits above.
void check_canvas(std::int64_t width, std::int64_t height, const std::string& file, const std::string& place = {});
void check_sheet(std::int64_t width, std::int64_t height, const std::string& file, const std::string& place = {});

/// Throws Failure for too many frames or layers, or too many of both together.
void check_timeline(std::int64_t frame_count, std::int64_t layer_count, const std::string& file);

}  // namespace spritepipe::inline base::limits
