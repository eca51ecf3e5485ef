// A RapidCheck generator from a shape. Link banrye::target, and RapidCheck itself.
#pragma once

#include <rapidcheck.h>
#include "banrye/input.hpp"

namespace banrye {

/// Its cases grow with RapidCheck's size, and shrink to valid cases only.
inline rc::Gen<Input> inputs(std::string_view declaration) {
  return [shape = InputShape(declaration)](rc::Random random, int size) {
    const auto simpler = [](const Input& input) { return rc::seq::fromContainer(input.simpler()); };
    return rc::shrinkable::shrinkRecur(shape.generate(random.next(), size + 1), simpler);
  };
}

}  // namespace banrye
