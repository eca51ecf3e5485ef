#include "fuzz/libfuzzer/typed/type_shapes.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

using detail::Kind;
using detail::Type;

// Past 16 bits where that is cheap. A sequence of sequences stays within what a fuzzer's case
// holds.
constexpr int most_plain_things = 100'000;
constexpr int most_things_with_parts = 1000;
constexpr int most_inner_things = 500;

// Empty for a type that has parts.
std::string domain_of(const Type& type) {
  if (type.kind == Kind::boolean) return "{false,true}";
  if (type.kind == Kind::character) return "bytes";
  if (type.kind == Kind::f32 || type.kind == Kind::f64)
    return type.kind == Kind::f32 ? "f32" : "f64";
  return type.kind < Kind::boolean ? format("{}..{}", type.low, type.high) : "";
}

// A block may not be empty.
std::string block(const std::string& head, const std::string& body) {
  return body.empty() ? "" : format("{} {{ {} }}", head, body);
}

std::string in_a_row(std::vector<std::string> parts) {
  std::erase(parts, "");
  return join(parts, " ");
}

}  // namespace

bool is_text(const Type& type) {
  return (type.kind == Kind::sequence || type.kind == Kind::array) &&
         (type.parts.front().kind == Kind::byte || type.parts.front().kind == Kind::character);
}

std::string TypeShapes::field(std::string name) {
  while (!taken_.insert(name).second) name += '_';
  ++fields_;
  return name;
}

std::string TypeShapes::shape_of(const Type& type, const std::string& name, bool in_a_line) {
  if (const std::string domain = domain_of(type); !domain.empty())
    return format("{}:{}", field(name), domain);
  if (type.kind == Kind::sequence || type.kind == Kind::array)
    return shape_of_many(type, name, in_a_line);
  std::vector<std::string> parts;
  std::string tag;
  if (type.kind != Kind::members) {
    tag = field(name + "_is");
    parts.push_back(type.kind == Kind::optional ? tag + ":{none,some}"
                                                : format("{}:0..{}", tag, type.parts.size() - 1));
  }
  for (std::size_t at = 0; at < type.parts.size(); ++at) {
    const std::string part = shape_of(
        type.parts[at], type.kind == Kind::optional ? name : format("{}_{}", name, at), true);
    parts.push_back(type.kind == Kind::members    ? part
                    : type.kind == Kind::optional ? block(format(R"(if {} == "some")", tag), part)
                                                  : block(format("if {} == {}", tag, at), part));
  }
  return in_a_row(parts);
}

std::string TypeShapes::shape_of_many(const Type& type, const std::string& name, bool in_a_line) {
  const Type& element = type.parts.front();
  const std::string domain = domain_of(element);
  const int most = in_a_line        ? most_inner_things
                   : domain.empty() ? most_things_with_parts
                                    : most_plain_things;
  const bool is_fixed = type.kind == Kind::array;
  if (is_text(type))
    return format("{}[{}]:bytes", field(name),
                  is_fixed ? std::to_string(type.length) : format("0..{}", most));
  const std::string count = is_fixed ? std::to_string(type.length) : field(name + "_size");
  const std::string counter =
      is_fixed ? "" : format("{}:0..{}{}", count, most, in_a_line ? "" : ";");
  return in_a_row({counter, domain.empty() ? block("repeat " + count, shape_of(element, name, true))
                                           : format("{}[{}]:{}", field(name), count, domain)});
}

}  // namespace banrye::fuzz
