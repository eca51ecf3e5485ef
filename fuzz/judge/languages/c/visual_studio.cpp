#include "fuzz/judge/languages/c/visual_studio.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "fuzz/judge/languages/language.hpp"

namespace banrye::fuzz {
namespace {

// The lower-case name of a header that only Visual Studio has, or that its new projects start with.
bool is_visual_studio_header(std::string_view name) {
  return is_one_of(name, {"pch.h", "stdafx.h", "targetver.h", "framework.h", "windows.h", "conio.h",
                          "tchar.h", "crtdbg.h", "io.h", "sdkddkver.h"});
}

// `void main(` becomes a function that a real main calls.
bool wrap_void_main(std::string& text, std::string_view code) {
  const std::vector<std::string_view> names = identifiers_in(code);
  const auto found = std::adjacent_find(names.begin(), names.end(), [](auto one, auto next) {
    return one == "void" && next == "main";
  });
  if (found == names.end()) return false;
  const bool takes_arguments = names.end() - found > 2 && found[2] == "int" &&
                               code.find(')', found[1].data() - code.data()) >
                                   static_cast<std::size_t>(found[2].data() - code.data());
  text.replace(found[1].data() - code.data(), found[1].size(), "main_");
  text += format("\nint main(int count, char** words) {{ main_({}); return 0; }}\n",
                 takes_arguments ? "count, words" : "");
  return true;
}

}  // namespace

VisualStudio allow_for_visual_studio(Source& source, const Dependencies& dependencies) {
  VisualStudio found;
  std::set<std::string> habits;
  std::string all = source.main.text;
  for (const SourceFile& file : dependencies.files) all += "\n" + file.text;

  const std::string with_strings = without_comments(*source.language, all);
  for (const std::string_view line : lines_of(with_strings)) {
    const std::size_t open = line.find_first_of("\"<");
    if (!trimmed(line).starts_with('#') || open == line.npos) continue;
    const std::string name(line.substr(open + 1, line.find_first_of("\">", open + 1) - open - 1));
    if (is_visual_studio_header(lowered(name)) && !dependencies.has(name) &&
        habits.insert(name).second)
      found.headers.push_back(
          {name, "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"});
  }
  const std::string code = code_of(*source.language, all);
  for (const std::string_view name : identifiers_in(code)) {
    if (!is_one_of(name, {"scanf_s", "fscanf_s", "printf_s", "fopen_s", "freopen_s", "gets_s",
                          "sscanf_s", "fprintf_s", "errno_t", "__int64", "_getch", "_tmain"}) ||
        !habits.emplace(name).second)
      continue;
    found.flags.push_back(format("-DBANRYE_{}", name));
  }
  if (!found.flags.empty()) {
    found.headers.push_back(stored_file("visual_studio.h"));
    found.flags.insert(found.flags.end(), {"-include", "visual_studio.h"});
  }
  if (wrap_void_main(source.main.text, std::string_view(code).substr(0, source.main.text.size())))
    habits.emplace("void main");
  found.habits.assign(habits.begin(), habits.end());
  return found;
}

}  // namespace banrye::fuzz
