#pragma once

#include <string_view>

namespace bench {

inline constexpr int text_size = 24;
inline constexpr std::string_view paragraph =
    "Welcome, traveller! The old bridge to Avalon was swept away on Tuesday, so you'll have to "
    "take the ferry (12 gold, or 7 for a Guild member). Before you go: Jax, the quick-tempered "
    "wizard of Fort Vexley, has lost his puzzle box. \"Bring it back,\" he says, \"and I will make "
    "it worth your while.\" Will you help? Press Y to accept, or N to walk away and never know.";

}  // namespace bench
