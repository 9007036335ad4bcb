#include "settings/checked_value.hpp"

#include <boost/program_options/parsers.hpp>

#include "model/text.hpp"
#include "settings/setting_values.hpp"

namespace baker {
namespace {

class CheckedValue final : public po::untyped_value {
 public:
  CheckedValue(const char* name, ParseValue parse, Repeats repeats)
      : name_(name), parse_(std::move(parse)), repeats_(repeats) {}

  std::string name() const override { return name_; }
  bool is_composing() const override { return repeats_ == Repeats::yes; }
  void xparse(boost::any& value, const std::vector<std::string>& words) const override {
    value = parse_(words.at(0));
  }

 private:
  const char* name_;
  ParseValue parse_;
  Repeats repeats_;
};

}  // namespace

const po::value_semantic* checked_value(const char* name, ParseValue parse, Repeats repeats) {
  return new CheckedValue(name, std::move(parse), repeats);
}

boost::any parse_value(const po::options_description& options, const std::string& key,
                       const std::string& text, std::string_view shown_key) {
  po::parsed_options given(&options);
  given.options.emplace_back(key, std::vector{text});
  po::variables_map values;
  try {
    po::store(given, values);
  } catch (const BadValue& right) {
    throw Error("{} takes {}, not {}", shown_key, right.what(), excerpt(text));
  }
  return values[key].value();
}

}  // namespace baker
