#include "settings/rules.hpp"

#include <algorithm>

#include "model/text.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"

namespace baker {
namespace {

/// Such as --keep '!ui'. Its place on the command line stands in for a line.
Section section_for(const OptionRule& option, uint32_t position) {
  Rule rule{find_setting(option.key), "", option.text, {}, {{}, position}};
  const bool is_negated = rule.is_negated();
  if (option.key == "group" && !is_negated) {
    rule.assign = [name = in_nfc(option.text)](SheetSettings& settings, const std::string&) {
      settings.group = {name};
    };
  } else {
    rule.assign = rule.setting->parse(option.key == "group" ? "none" : is_negated ? "no" : "yes");
  }
  const std::string text = option.text.substr(is_negated ? 1 : 0);
  return {text, Pattern(text), 0, {std::move(rule)}};
}

/// Among those that match the file or folder itself. Null if there is none.
const Rule* last_exclude_option(const Matches& matches) {
  const Rule* last = nullptr;
  for (const Matches::Entry& entry : matches.entries()) {
    if (!entry.is_direct) continue;
    for (const Rule& rule : entry.section->rules) {
      if (!rule.is_option() || rule.key() != "exclude") continue;
      if (last == nullptr || rule.where.line > last->where.line) last = &rule;
    }
  }
  return last;
}

std::string_view without_last_names(std::string_view path, size_t count) {
  for (; count > 0; --count) path = path.substr(0, path.rfind('/'));
  return path;
}

}  // namespace

Location ResolvedSettings::where(const std::string& key, Location otherwise) const {
  const auto rule = set_by.find(key);
  if (rule == set_by.end() || rule->second->is_option()) return otherwise;
  return rule->second->where;
}

Rules::Rules(const BakeOptions& options, Diagnostics& diagnostics) : diagnostics_(diagnostics) {
  std::vector<Section> sections;
  for (const OptionRule& option : options.rules) {
    const Setting* setting = find_setting(option.key);
    if (setting->option == AsOption::pattern) {
      sections.push_back(section_for(option, static_cast<uint32_t>(sections.size())));
    } else {
      for_every_file_.push_back({setting, "", option.text, setting->parse(option.text), {}});
    }
  }
  if (sections.empty()) return;
  from_root_.push_back(&sets_.emplace_back(std::move(sections), Precedence(), true));
}

RuleSet& Rules::read_set(const fs::path& file, Precedence precedence, bool sees_all_files) {
  std::vector<Section> sections;
  diagnostics_.attempt(file, 0, [&] { sections = read_rules_file(file, diagnostics_); });
  return sets_.emplace_back(std::move(sections), std::move(precedence), sees_all_files);
}

void Rules::add_folder_file(const fs::path& file, bool is_searched) {
  const fs::path folder = full_path(file).parent_path();
  for (auto [known, end] = by_folder_.equal_range(folder); known != end; ++known) {
    if (known->second.first != file.filename()) continue;
    if (is_searched) known->second.second->note_all_files_seen();
    return;
  }
  const auto depth = static_cast<size_t>(std::distance(folder.begin(), folder.end()));
  RuleSet& set = read_set(file, {Precedence::folder, depth, to_utf8(file)}, is_searched);
  by_folder_.emplace(folder, std::pair(file.filename(), &set));
  known_folders_.clear();
}

void Rules::add_extra_file(const fs::path& file) {
  from_root_.push_back(
      &read_set(file, {Precedence::extra_file, from_root_.size(), to_utf8(file)}, true));
}

const Rules::FolderRules& Rules::rules_above(const fs::path& folder, size_t depth) {
  const auto [known, is_new] = known_folders_.try_emplace({folder.native(), depth});
  if (!is_new) return known->second;
  fs::path above = full_path(folder / "file");
  for (size_t names = depth + 1; names-- > 0;) {
    above = above.parent_path();
    for (auto [file, end] = by_folder_.equal_range(above); file != end; ++file) {
      known->second.emplace_back(file->second.second, names);
    }
  }
  return known->second;
}

Matches Rules::match(const fs::path& path, std::string_view from_root, bool is_folder) {
  if (sets_.empty()) return {};
  const PathNames names = names_in(from_root);
  std::vector<SectionMatch> found;
  for (RuleSet* set : from_root_) set->match(names, is_folder, found);
  if (!by_folder_.empty() && !names.empty() && names.front() != U"..") {
    for (const auto& [set, skipped] : rules_above(folder_of(path), names.size() - 1)) {
      set->match(std::span(names).subspan(skipped), is_folder, found);
    }
  }
  std::ranges::sort(found, {}, &SectionMatch::section);
  Matches matches;
  for (const auto& [section, names_below, is_direct] : found) {
    matches.add({section, is_direct, std::string(without_last_names(from_root, names_below))});
  }
  return matches;
}

SharedSettings Rules::resolve(const Matches& matches) {
  std::vector<const MergedSection*> sections(matches.entries().size());
  std::ranges::transform(matches.entries(), sections.begin(), &Matches::Entry::section);
  SharedSettings& known = resolved_[sections];
  if (known) return known;

  std::vector<std::pair<const Precedence*, const Rule*>> in_order;
  for (const MergedSection* section : sections) {
    for (const Rule& rule : section->rules) in_order.emplace_back(section->precedence, &rule);
  }
  std::ranges::sort(in_order, {}, [](const auto& rule) {
    return std::tie(*rule.first, rule.second->where.line);
  });
  auto settings = std::make_shared<ResolvedSettings>();
  const auto apply = [&](const Rule& rule) {
    rule.assign(*settings, rule.name);
    settings->set_by[rule.key() == "cells" ? "grid" : rule.key()] = &rule;
  };
  std::ranges::for_each(for_every_file_, apply);
  for (const auto& [precedence, rule] : in_order) apply(*rule);
  return known = std::move(settings);
}

std::optional<std::string> Rules::group_of(const ResolvedSettings& settings,
                                           const Matches& matches) {
  if (!settings.group) return std::nullopt;
  if (!settings.group->is_each_match) return settings.group->name;
  return in_nfc(matches.entry_for(*settings.set_by.at("group"))->matched);
}

Exclusion Rules::exclusion_of(const Matches& matches, const Exclusion& of_folder) {
  const auto hides = [](const Rule* option) { return option != nullptr && !option->is_negated(); };
  const Rule* option = hides(of_folder.option) ? of_folder.option : last_exclude_option(matches);
  if (!matches.entries().empty()) {
    const SharedSettings settings = resolve(matches);
    const auto rule = settings->set_by.find("exclude");
    if (rule != settings->set_by.end() && !rule->second->is_option()) {
      return {settings->exclude, rule->second, option};
    }
  }
  return {hides(option), option, option};
}

bool Rules::sees_all_files_of(const Rule& rule) const {
  return std::ranges::any_of(sets_, [&](const RuleSet& set) {
    return set.sees_all_files() && set.is_from(rule.where.file);
  });
}

bool Rules::can_include_again() const {
  return std::ranges::any_of(sets_, &RuleSet::can_include_again);
}

bool Rules::has_unmatched_section() const {
  return std::ranges::any_of(sets_, &RuleSet::has_unmatched_section);
}

void Rules::report_idle_rules() const {
  for (const RuleSet& set : sets_) set.report_idle_rules(diagnostics_);
}

}  // namespace baker
