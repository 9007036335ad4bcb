#pragma once

#include <fmt/format.h>

#include <filesystem>
#include <mutex>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace baker {

/// Why one piece of work cannot go on. Whoever catches it knows where to report it.
class Error : public std::runtime_error {
 public:
  template <class... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

struct Location {
  std::filesystem::path file;
  uint32_t line = 0;  ///< 0 stands for the whole file.
};

/// An Error that knows the file and line to report it at.
class LocatedError : public Error {
 public:
  template <class... Args>
  LocatedError(Location where, fmt::format_string<Args...> format, Args&&... args)
      : Error(format, std::forward<Args>(args)...), where_(std::move(where)) {}

  const Location& where() const { return where_; }

 private:
  Location where_;
};

enum class Severity { error, warning };

struct Diagnostic {
  std::string file;
  uint32_t line = 0;
  Severity severity = Severity::error;
  std::string message;  ///< What is wrong, then what to do.

  auto operator<=>(const Diagnostic&) const = default;
};

/// One line, in the form that editors and build logs turn into a link.
std::string to_string(const Diagnostic& diagnostic);

/// Collects the problems of a run, from any thread.
class Diagnostics {
 public:
  /// When `strict`, warnings become errors.
  explicit Diagnostics(bool strict = false) : strict_(strict) {}

  template <class... Args>
  void error(const Location& where, fmt::format_string<Args...> format, Args&&... args) {
    add(where, Severity::error, fmt::format(format, std::forward<Args>(args)...));
  }

  template <class... Args>
  void warning(const Location& where, fmt::format_string<Args...> format, Args&&... args) {
    add(where, Severity::warning, fmt::format(format, std::forward<Args>(args)...));
  }

  /// Runs `work`. If that throws an Error, reports it and returns false. A LocatedError is reported
  /// at its own place, and any other at `file` and `line`.
  template <class Work>
  bool attempt(const std::filesystem::path& file, uint32_t line, Work&& work) {
    try {
      work();
      return true;
    } catch (const LocatedError& problem) {
      add(problem.where(), Severity::error, problem.what());
    } catch (const Error& problem) {
      add({file, line}, Severity::error, problem.what());
    }
    return false;
  }

  /// The same for any exception at all, as the last resort around a whole command.
  template <class Work>
  bool survive(Work&& work) {
    try {
      return attempt({}, 0, work);
    } catch (const std::bad_alloc&) {
      error({}, "out of memory; try fewer threads with -j");
    } catch (const std::exception& problem) {
      error({}, "{}", problem.what());
    }
    return false;
  }

  bool failed() const;
  /// Whether there is an error other than a warning that `strict` made one.
  bool has_real_errors() const;

  /// By file and line, without repeats, so the order of the work never shows.
  std::vector<Diagnostic> sorted() const;

 private:
  void add(const Location& where, Severity severity, std::string message);

  bool strict_;
  mutable std::mutex mutex_;
  std::set<Diagnostic> found_;
  bool has_errors_ = false;
};

}  // namespace baker
