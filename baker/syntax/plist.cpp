#include "syntax/plist.hpp"

#include <algorithm>

#include "model/text.hpp"
#include "syntax/values.hpp"

namespace baker {
namespace {

[[noreturn]] void fail(const PlistValue& value, std::string_view expected) {
  const std::string_view text = trim(value.element.text());
  throw LocatedError(
      value.element.location(), "{} is {}; write {}", excerpt(value.key),
      text.empty() ? fmt::format("<{}>", cut_to(value.element.name(), 40)) : excerpt(text),
      expected);
}

template <size_t count>
std::array<double, count> numbers_of(const PlistValue& value, std::string_view expected) {
  std::string bare(value.element.text());
  std::ranges::replace_if(
      bare, [](char c) { return c == '{' || c == '}'; }, ' ');
  try {
    const Numbers written(bare, "");
    written.expect(count, "");
    std::array<double, count> numbers{};
    for (size_t i = 0; i < count; ++i) numbers[i] = written.decimal(i);
    return numbers;
  } catch (const Error&) {
    fail(value, expected);
  }
}

}  // namespace

std::string_view PlistValue::text() const {
  if (!element.is("string")) fail(*this, "a <string>");
  return trim(element.text());
}

double PlistValue::number() const { return numbers_of<1>(*this, "a number")[0]; }
std::array<double, 2> PlistValue::pair() const {
  return numbers_of<2>(*this, "two numbers, as {1,2}");
}
std::array<double, 4> PlistValue::rect() const {
  return numbers_of<4>(*this, "{{x,y},{width,height}}");
}

bool PlistValue::boolean() const {
  if (element.is("true") || element.is("false")) return element.is("true");
  if (const std::optional<bool> value = parse_boolean(element.text())) return *value;
  fail(*this, "<true/> or <false/>");
}

std::vector<PlistValue> PlistValue::array() const {
  if (!element.is("array")) fail(*this, "an <array>");
  std::vector<PlistValue> values;
  for (auto child = element.first_child(); child; child = values.back().element.next_sibling()) {
    values.push_back({key, std::move(*child)});
  }
  return values;
}

PlistDictionary PlistValue::dictionary() const {
  if (!element.is("dict")) fail(*this, "a <dict>");
  PlistDictionary dictionary{key, {}};
  dictionary.members.reserve(8);
  for (auto name = element.first_child(); name;) {
    if (!name->is("key")) {
      throw LocatedError(name->location(), "the {} here has no <key> before it; add one",
                         excerpt(name->name()));
    }
    std::optional<XmlElement> value = name->next_sibling();
    if (!value || value->is("key")) {
      throw LocatedError(name->location(), "the key {} has no value; add one or remove it",
                         excerpt(name->text()));
    }
    dictionary.members.push_back({trim(name->text()), std::move(*value)});
    name = dictionary.members.back().element.next_sibling();
  }
  return dictionary;
}

const PlistValue* PlistDictionary::find(std::string_view wanted) const {
  const auto found = std::find_if(members.rbegin(), members.rend(), [&](const PlistValue& member) {
    return is_same_key(member.key, wanted);
  });
  return found == members.rend() ? nullptr : &*found;
}

const PlistValue& PlistDictionary::operator[](std::string_view wanted) const {
  if (const PlistValue* found = find(wanted)) return *found;
  throw Error("{} has no '{}'; add it", excerpt(key), wanted);
}

}  // namespace baker
