// Typed values for Boost.Program_options, which holds those of options and of rules alike.
#pragma once

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/variables_map.hpp>
#include <functional>

namespace baker {

namespace po = boost::program_options;

inline constexpr unsigned help_columns = 100;

/// Makes a value of any type from its text. It throws a BadValue for a wrong one.
using ParseValue = std::function<boost::any(std::string_view text)>;

enum class Repeats : bool { no, yes };

/// For options_description::add_options(). `name` is what the help calls the value.
const po::value_semantic* checked_value(const char* name, ParseValue parse,
                                        Repeats repeats = Repeats::no);

/// Checks `text`, and returns its value. `key` must be among the `options`. Throws an Error that
/// calls it `shown_key`.
boost::any parse_value(const po::options_description& options, const std::string& key,
                       const std::string& text, std::string_view shown_key);

}  // namespace baker
