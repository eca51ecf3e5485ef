#pragma once

#include <yaml-cpp/yaml.h>
#include <algorithm>
#include "fuzz/judge/formats/folder.hpp"

namespace banrye::fuzz {

/// Shows `read` the keys of a file, unless it is empty or missing. A mistake in it, or a value of
/// the wrong type, is a BadInput.
template <class Read>
void read_yaml(const Path& file, const std::map<std::string, std::string>& constants, Read read) {
  try {
    const YAML::Node keys = YAML::Load(with_constants(text_if_there(file), constants));
    if (!keys.IsNull() && !keys.IsMap())
      throw YAML::Exception(keys.Mark(), "expected keys and values");
    if (keys.IsMap()) read(keys);
  } catch (const YAML::Exception& error) {
    const auto from_one = [](int index) {
      return static_cast<std::size_t>(std::max(index, 0)) + 1;
    };
    throw BadInput(file,
                   {from_one(error.mark.line), from_one(error.mark.column), "{0}", {error.msg}});
  }
}

/// A key's value, unless it is missing or empty.
template <class Value>
Value value_or(const YAML::Node& keys, const char* key, Value otherwise) {
  return keys.IsDefined() && keys.IsMap() && keys[key] && !keys[key].IsNull()
             ? keys[key].as<Value>()
             : otherwise;
}

}  // namespace banrye::fuzz
