#include "settings/rule_set.hpp"

#include <algorithm>

#include "model/text.hpp"

namespace baker {
namespace {

std::string_view what_it_needs(FileKinds kind) {
  switch (kind) {
    case loose_image:
      return "a loose image";
    case plain_image:
      return "a loose image that is neither animated nor a nine-patch";
    case has_grid:
      return "a loose image with a grid";
    case has_indexes:
      return "a grid, or another file whose sprites have one name and several indexes";
    case font_file:
      return "a TrueType or OpenType font";
    case rendered_font:
      return "a font that has the key glyphs";
    case gives_pages:
      return "an image that is no companion, a description, or a font that has the key glyphs";
    default:
      return "an image that is no companion, or a description";
  }
}

bool takes_back_exclusion(const Rule& rule) {
  SheetSettings settings{.exclude = true};
  rule.assign(settings, rule.name);
  return !settings.exclude;
}

void report_idle_options(const MergedSection& section, Diagnostics& diagnostics) {
  for (const Rule& rule : section.rules) {
    if (rule.is_negated() || (section.kinds_matched & rule.setting->applies_to) != 0) continue;
    diagnostics.warning(
        {}, "--{} {} matches nothing; give a path from the input folder or --root, or remove it",
        rule.key(), excerpt(rule.text));
  }
}

}  // namespace

RuleSet::RuleSet(std::vector<Section> sections, Precedence precedence, bool sees_all_files)
    : precedence_(std::move(precedence)), sees_all_files_(sees_all_files) {
  std::map<std::string, size_t> by_pattern;
  for (Section& section : sections) {
    for (const Rule& rule : section.rules) {
      can_include_again_ |= !rule.is_option() && takes_back_exclusion(rule);
    }
    const auto [known, is_new] = by_pattern.try_emplace(fold_case(section.text), sections_.size());
    if (is_new) {
      index_.add(section.pattern, static_cast<uint32_t>(known->second));
      sections_.push_back({std::move(section), &precedence_});
    } else {
      std::ranges::move(section.rules, std::back_inserter(sections_[known->second].rules));
    }
  }
}

void RuleSet::match(std::span<const std::u32string> path, bool is_folder,
                    std::vector<SectionMatch>& matches) {
  if (sections_.empty()) return;
  for (const uint32_t id : index_.candidates_for(path)) {
    MergedSection& section = sections_[id];
    if (const auto names = section.pattern.outermost_match(path, is_folder)) {
      matches.push_back({&section, path.size() - *names,
                         *names == path.size() || section.pattern.matches(path, is_folder)});
    }
  }
}

bool RuleSet::is_from(const std::filesystem::path& file) const {
  return precedence_.file == to_utf8(file);
}

bool RuleSet::has_unmatched_section() const {
  return sees_all_files_ && precedence_.source != Precedence::options &&
         !std::ranges::all_of(sections_, &MergedSection::has_matched);
}

void RuleSet::report_idle_rules(Diagnostics& diagnostics) const {
  if (!sees_all_files_) return;
  for (const MergedSection& section : sections_) {
    if (precedence_.source == Precedence::options) {
      report_idle_options(section, diagnostics);
    } else if (!section.has_matched) {
      diagnostics.warning({to_path(precedence_.file), section.line},
                          "the section {} matches nothing; give a path from {}, or remove it",
                          excerpt(section.text),
                          precedence_.source == Precedence::folder ? "this file's folder"
                                                                   : "the input folder or --root");
    } else {
      for (const Rule& rule : section.rules) {
        if ((section.kinds_matched & rule.setting->applies_to) != 0) continue;
        diagnostics.error(rule.where,
                          "{} cannot apply to any file that {} matches, as it needs {}; correct "
                          "the section, or remove the key",
                          excerpt(rule.key()), excerpt(section.text),
                          what_it_needs(rule.setting->applies_to));
      }
    }
  }
}

}  // namespace baker
