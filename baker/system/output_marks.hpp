// How the baker knows its own outputs, whatever they are named. Each mark is something that every
// release has written, and that no person or other program would.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace baker {

enum class OutputKind { atlasbin, header, depfile, stamp, html, unpacked_list };

inline constexpr std::string_view header_opening = "// Made by atlasbin bake. Do not edit.";
inline constexpr std::string_view stamp_opening = "atlasbin stamp\n";

/// The kind of output whose mark the file bears, if any. Throws an Error if it cannot be read.
std::optional<OutputKind> output_kind_of(const std::filesystem::path& file);

}  // namespace baker
