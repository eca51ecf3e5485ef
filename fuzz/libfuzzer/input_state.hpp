// What the public Input and InputShape hold.
#pragma once

#include "banrye/input.hpp"
#include "fuzz/shape/declared.hpp"

namespace banrye::detail {

struct InputShapeState {
  fuzz::Shape shape;
};

struct InputState {
  std::shared_ptr<const InputShapeState> owner;
  fuzz::Case input;
};

}  // namespace banrye::detail
