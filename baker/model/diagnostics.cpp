#include "model/diagnostics.hpp"

#include "model/text.hpp"

namespace baker {

std::string to_string(const Diagnostic& diagnostic) {
  std::string place = diagnostic.file.empty() ? "atlasbin" : diagnostic.file;
  if (diagnostic.line != 0) place += fmt::format(":{}", diagnostic.line);
  const char* severity = diagnostic.severity == Severity::error ? "error" : "warning";
  return printable(fmt::format("{}: {}: {}", place, severity, diagnostic.message));
}

bool Diagnostics::failed() const {
  const std::scoped_lock lock(mutex_);
  return strict_ ? !found_.empty() : has_errors_;
}

bool Diagnostics::has_real_errors() const {
  const std::scoped_lock lock(mutex_);
  return has_errors_;
}

std::vector<Diagnostic> Diagnostics::sorted() const {
  const std::scoped_lock lock(mutex_);
  return {found_.begin(), found_.end()};
}

void Diagnostics::add(const Location& where, Severity severity, std::string message) {
  const std::scoped_lock lock(mutex_);
  has_errors_ = has_errors_ || severity == Severity::error;
  found_.insert(
      {to_utf8(where.file), where.line, strict_ ? Severity::error : severity, std::move(message)});
}

}  // namespace baker
