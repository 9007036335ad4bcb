#include "settings/explain.hpp"

#include "model/text.hpp"

namespace baker {
namespace {

std::string line_of(std::string_view key, std::string_view value, std::string_view source) {
  return printable(fmt::format("{:36}  {}", fmt::format("{} = {}", key, value), source)) + '\n';
}

std::string line_of(const Rule& rule, const ResolvedSettings& settings, const Matches& matches) {
  const Setting& setting = *rule.setting;
  std::string value = rule.text;
  if (rule.key() == "group") {
    value = Rules::group_of(settings, matches).value_or("none");
  } else if (rule.is_option() && setting.option == AsOption::pattern) {
    value = rule.is_negated() ? "no" : "yes";
  }
  if (!rule.is_option()) {
    return line_of(rule.key(), value,
                   fmt::format("{}:{}", to_utf8(rule.where.file), rule.where.line));
  }
  return line_of(rule.key(), value,
                 fmt::format("--{}{}", setting.option_name(),
                             setting.option == AsOption::negated ? "" : ' ' + rule.text));
}

}  // namespace

std::string explain(const Matches& matches, const Exclusion& exclusion, Rules& rules) {
  const SharedSettings settings = rules.resolve(matches);
  std::map<std::string, const Rule*> set_by = settings->set_by;
  set_by.erase("exclude");
  if (exclusion.decided_by != nullptr) set_by["exclude"] = exclusion.decided_by;
  std::string lines;
  for (const Setting& setting : all_settings()) {
    const size_t before = lines.size();
    for (const auto& [key, rule] : set_by) {
      if (rule->setting == &setting) lines += line_of(*rule, *settings, matches);
    }
    if (lines.size() == before && setting.default_text != std::string_view("none")) {
      lines += line_of(setting.key, setting.default_text, "default");
    }
  }
  return lines;
}

}  // namespace baker
