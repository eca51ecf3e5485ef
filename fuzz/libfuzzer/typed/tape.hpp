// From a case to the tape that a test takes its arguments from (see banrye/detail/arguments.hpp).
#pragma once

#include "banrye/detail/arguments.hpp"
#include "fuzz/shape/language/values.hpp"

namespace banrye::fuzz {

using Words64 = std::vector<std::uint64_t>;

/// A parameter, and the fields that it gets.
struct Binding {
  std::string name;
  detail::Type type;
  int first = 0;
  int end = 0;
  bool is_given = false;  ///< The user's shape has its one field. Otherwise its type gave them.
};

/// The record is a turn of the block. Throws a JobError if a field does not suit its parameter.
void append_argument(const Binding& binding, const language::Declaration& declaration, int block,
                     const language::Record& record, Words64& tape);

/// The next value on the tape, much as C++ would write it. A long one is cut short.
std::string shown_argument(const detail::Type& type, detail::Tape& tape);

}  // namespace banrye::fuzz
