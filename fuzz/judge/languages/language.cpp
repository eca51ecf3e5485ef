#include "fuzz/judge/languages/language.hpp"

namespace banrye::fuzz {

const std::vector<const Language*>& all_languages() {
  static const std::vector<const Language*> all{
#define BANRYE_LANGUAGE(folder) &folder##_language(),
#include "fuzz/judge/languages/list.def"
#undef BANRYE_LANGUAGE
  };
  return all;
}

const Language& unknown_language() {
  static const Language unknown;
  return unknown;
}

const Language& language_of(const Path& path) {
  const std::string extension = lowered(path.extension().string());
  for (const Language* language : all_languages()) {
    if (is_one_of(extension, language->extensions)) return *language;
  }
  return unknown_language();
}

std::string language_names(bool only_instrumented) {
  std::vector<std::string> names;
  for (const Language* language : all_languages()) {
    if (language->instrumenter || !only_instrumented) names.emplace_back(language->name);
  }
  return join(names, ", ");
}

bool shows(Symptoms::Texts Symptoms::*symptom, std::string_view text) {
  return std::any_of(all_languages().begin(), all_languages().end(), [&](const Language* language) {
    return contains_any(text, language->symptoms.*symptom);
  });
}

}  // namespace banrye::fuzz
