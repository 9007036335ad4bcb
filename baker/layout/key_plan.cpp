#include "layout/key_plan.hpp"

#include "image/colour_key.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

KeyedRects keyed_rects(const std::vector<Use>& uses) {
  KeyedRects keyed;
  for (const Use& use : uses) {
    if (use.key) keyed[*use.key].push_back(use.sprite->rect);
  }
  return keyed;
}

/// One message for each key, at the first line that has it.
void report_idle_keys(const Sheet& sheet, const Image& image, const KeyedRects& idle,
                      const Job& job) {
  KeyedRects swapped;
  if (!job.options.key_order) {
    for (const auto& [key, rects] : idle) swapped[swap_green_and_blue(key)] = rects;
  }
  const std::set<Pixel> match_swapped = survey_keys(image, swapped, {}).matching;

  std::map<Pixel, const Use*> first_uses;
  for (const Use& use : sheet.uses) {
    if (!use.key || !idle.contains(*use.key)) continue;
    const Use*& first = first_uses[*use.key];
    if (first == nullptr || (first->atlas == use.atlas && use.sprite->line < first->sprite->line)) {
      first = &use;
    }
  }
  for (const auto& [key, use] : first_uses) {
    const Pixel written = use->sprite->key.value_or(key);
    const std::string text = fmt::format("{};{};{}", red(written), green(written), blue(written));
    if (match_swapped.contains(swap_green_and_blue(key))) {
      job.diagnostics.error(
          use->location(),
          "the colour key {} matches no pixel of {} as red;green;blue, but does as "
          "red;blue;green; pass --key-order rbg, or --key-order rgb to keep it so",
          text, to_utf8(sheet.file));
    } else {
      job.diagnostics.warning(
          use->location(),
          "the colour key {} matches no pixel of its sprites in {}; correct or remove it", text,
          to_utf8(sheet.file));
    }
  }
}

std::set<Pixel> conflicting_keys(const Sheet& sheet, const Image& image, const Job& job) {
  KeyedRects keyed = keyed_rects(sheet.uses);
  if (keyed.empty()) return {};
  KeySurvey survey = survey_keys(image, keyed, sheet.rects());
  for (const Pixel key : survey.matching) keyed.erase(key);
  report_idle_keys(sheet, image, keyed, job);
  return std::move(survey.conflicting);
}

}  // namespace

std::vector<SheetCopy> plan_copies(const Sheet& sheet, const Image& image, const Job& job) {
  const std::set<Pixel> conflicting = conflicting_keys(sheet, image, job);
  SheetCopy shared{sheet.name, {}};
  std::map<Pixel, SheetCopy> own_copies;
  std::map<const NamedAtlas*, std::set<Pixel>> copies_of_atlas;
  for (const Use& use : sheet.uses) {
    if (!use.key || !conflicting.contains(*use.key)) {
      shared.uses.push_back(use);
      continue;
    }
    const Pixel key = *use.key;
    SheetCopy& copy = own_copies[key];
    if (copy.uses.empty()) {
      copy.name = fmt::format("{}#{}#{:02x}{:02x}{:02x}", sheet.name, use.atlas->name, red(key),
                              green(key), blue(key));
    }
    copy.uses.push_back(use);
    copies_of_atlas[use.atlas].insert(key);
    if (copies_of_atlas[use.atlas].size() > limits::keyed_copies) {
      throw LocatedError(
          use.location(),
          "overlapping colour keys need more than the limit of {} keyed copies of {}; "
          "use fewer keys, or move the sprites apart",
          limits::keyed_copies, to_utf8(sheet.file));
    }
  }
  std::vector<SheetCopy> copies;
  if (!shared.uses.empty() || sheet.wanted_bare) copies.push_back(std::move(shared));
  for (auto& [key, copy] : own_copies) copies.push_back(std::move(copy));
  return copies;
}

void apply_keys(Image& image, const SheetCopy& copy) { apply_keys(image, keyed_rects(copy.uses)); }

}  // namespace baker
