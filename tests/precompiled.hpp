// The costly headers that the tests of many folders include.
#pragma once

#include <fmt/format.h>

#include <boost/test/data/test_case.hpp>
#include <nlohmann/json.hpp>

#include "support/project.hpp"
