// Keeps a slip on the command line, such as `-o art/*.atlas`, from destroying someone's work.
#pragma once

#include <filesystem>
#include <string_view>

namespace baker {

enum class OutputKind { atlasbin, header, depfile, stamp, html, unpacked_list };

// How later runs know these outputs for their own.
inline constexpr std::string_view header_opening = "// Made by atlasbin bake. Do not edit.";
inline constexpr std::string_view stamp_opening = "atlasbin stamp\n";

/// Throws a LocatedError if the path holds art, a description, code or another kind of output. It
/// may hold nothing, an earlier output of this kind, or what damage has left of one.
void refuse_to_replace_source(const std::filesystem::path& path, OutputKind kind);

}  // namespace baker
