// nlohmann/json's own documents sort or search their keys and have no lines, so this builds a
// JsonDocument from the events of its parser.
#include <nlohmann/json.hpp>

#include "model/limits.hpp"
#include "syntax/json.hpp"

namespace baker {
namespace {

/// The parser reads through this, which is how the line of each event is known.
class LineCountingIterator {
 public:
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  LineCountingIterator(const char* position, uint32_t& line) : position_(position), line_(&line) {}

  char operator*() const { return *position_; }
  bool operator==(const LineCountingIterator& other) const { return position_ == other.position_; }

  /// A line's end counts only once the next character is read, as the parser reads one past a
  /// number.
  LineCountingIterator& operator++() {
    *line_ += after_line_end_ ? 1 : 0;
    after_line_end_ = *position_++ == '\n';
    return *this;
  }

 private:
  const char* position_;
  uint32_t* line_;
  bool after_line_end_ = false;
};

}  // namespace

class JsonDocument::Builder {
 public:
  Builder(JsonDocument& document, bool keeps_values)
      : document_(document), keeps_values_(keeps_values) {}

  void parse(std::string_view text) {
    constexpr bool strict = true;
    constexpr bool ignore_comments = true;
    nlohmann::json::sax_parse(LineCountingIterator(text.data(), line_),
                              LineCountingIterator(text.data() + text.size(), line_), this,
                              nlohmann::json::input_format_t::json, strict, ignore_comments);
  }

  bool null() { return add(JsonKind::null); }
  bool boolean(bool value) { return add(JsonKind::boolean, value ? 1 : 0); }
  bool number_integer(int64_t value) { return add(JsonKind::number, static_cast<double>(value)); }
  bool number_unsigned(uint64_t value) { return add(JsonKind::number, static_cast<double>(value)); }
  bool number_float(double value, const std::string& /*text*/) {
    return add(JsonKind::number, value);
  }
  bool string(const std::string& text) { return add(JsonKind::string, 0, store(text)); }
  static bool binary(const nlohmann::json::binary_t& /*never_in_text*/) { return false; }
  bool start_object(size_t /*unknown_count*/) { return open(JsonKind::object); }
  bool start_array(size_t /*unknown_count*/) { return open(JsonKind::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(const std::string& text) {
    key_ = store(text);
    return true;
  }

  bool parse_error(size_t /*offset*/, const std::string& /*token*/,
                   const std::exception& problem) const {
    // The message starts with the library's own code and position, and may quote any amount of
    // text.
    std::string_view cause = problem.what();
    cause.remove_prefix(cause.find(" - ") != std::string_view::npos ? cause.find(" - ") + 3
                                                                    : cause.find("] ") + 2);
    cause = cause.substr(0, std::min<size_t>(cause.find("; last read"), 200));
    throw LocatedError({document_.path_, line_},
                       "malformed JSON: {}; check the commas, quotes and brackets here", cause);
  }

 private:
  Stretch store(const std::string& text) {
    if (!keeps_values_) return {};
    const Stretch stretch{static_cast<uint32_t>(document_.strings_.size()),
                          static_cast<uint32_t>(text.size())};
    document_.strings_ += text;
    return stretch;
  }

  bool add(JsonKind kind, double number = 0, Stretch text = {0, 0}) {
    if (!keeps_values_) return true;
    document_.nodes_.push_back(
        {kind, line_, static_cast<uint32_t>(document_.nodes_.size() + 1), key_, text, number});
    key_ = {};
    return true;
  }

  bool open(JsonKind kind) {
    if (open_.size() == limits::json_depth) {
      throw NestedTooDeep({document_.path_, line_},
                          "the values nest past the JSON depth limit of {}; check the brackets",
                          limits::json_depth);
    }
    open_.push_back(document_.nodes_.size());
    return add(kind);
  }

  bool close() {
    if (keeps_values_) {
      document_.nodes_[open_.back()].end = static_cast<uint32_t>(document_.nodes_.size());
    }
    open_.pop_back();
    return true;
  }

  JsonDocument& document_;
  bool keeps_values_;
  uint32_t line_ = 1;
  Stretch key_;
  std::vector<size_t> open_;
};

JsonDocument::JsonDocument(const TextFile& file) : path_(file.path) {
  // Enough for the usual atlas, and memory that is never written costs nothing.
  nodes_.reserve(file.text.size() / 8);
  strings_.reserve(file.text.size());
  Builder(*this, true).parse(file.text);
}

void JsonDocument::check(const TextFile& file) {
  JsonDocument empty;
  empty.path_ = file.path;
  Builder(empty, false).parse(file.text);
}

}  // namespace baker
