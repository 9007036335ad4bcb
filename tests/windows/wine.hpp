// Runs the atlasbin.exe that the environment variable ATLASBIN_WINDOWS_BAKER names, under Wine.
#pragma once

#include "support/project.hpp"

namespace support::wine {

/// Null if the variable is not set.
const char* baker_path();

/// For a POSIX shell. Wine passes each word on unchanged.
std::string command_for(const Words& words);
Outcome run(const Words& words);

/// If there is a Windows baker, requires that it bakes the bytes which the Linux one has just put
/// in `output`. So every test of a kind of input is also one for Windows. Wine is slow to start,
/// so only some of a test case's bakes are repeated.
void repeat_bake(const std::string& output, Words words);

}  // namespace support::wine
