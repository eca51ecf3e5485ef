#pragma once

#include "banrye/same.hpp"
#include "fuzz/support/message.hpp"

namespace banrye::fuzz {

/// `Checked::where`, in a form that can be translated.
Message where_of(const Checked& checked);

}  // namespace banrye::fuzz
