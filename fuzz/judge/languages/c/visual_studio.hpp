// What makes up for a program having been written in Visual Studio. None of it moves a line.
#pragma once

#include "fuzz/judge/languages/dependencies.hpp"

namespace banrye::fuzz {

/// What a C or C++ program takes from Visual Studio.
struct VisualStudio {
  std::vector<std::string> habits;  ///< Such as "scanf_s" or "pch.h".
  std::vector<SourceFile> headers;  ///< They stand in for those that it lacks.
  std::vector<std::string> flags;
};

VisualStudio allow_for_visual_studio(Source& source, const Dependencies& dependencies);

}  // namespace banrye::fuzz
