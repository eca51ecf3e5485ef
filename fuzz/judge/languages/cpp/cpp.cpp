// C++ is built, parsed and instrumented as C is.

#include "fuzz/judge/languages/c/c.hpp"

namespace banrye::fuzz {

const Language& cpp_language() {
  static const Language record = [] {
    Language cpp = c_family();
    cpp.name = "C++";
    cpp.extensions = {".cpp", ".cc", ".cxx", ".c++"};
    cpp.recipe.build = "c++ -O2 -std={2} -I. -o program -x c++ {0} {3}";
    cpp.symptoms.out_of_memory = {"std::bad_alloc"};
    Instrumenter& instrumenter = *cpp.instrumenter;
    instrumenter.grammar = {
        .is_typed = true,
        .has_pointers = true,
        .has_references = true,
        .widest_integer = "long long",
        .wide_suffix = "LL",
        .wider_makers = {{"stoi", "stoll"}},
        .tidying = {"{0}.clear()", "sort({0}.begin(), {0}.end())", "memset({0}, 0, sizeof({0}))"}};
    // Most of a build goes to the headers.
    instrumenter.costs = {.least_batch = 1200, .own_build = 80};
    instrumenter.widen = [](const std::string& text, bool raises_limits) {
      return with_wide_integers(cpp_language(), text, raises_limits);
    };
    return cpp;
  }();
  return record;
}

}  // namespace banrye::fuzz
