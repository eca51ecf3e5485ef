#include "fuzz/libfuzzer/typed/typed_target.hpp"
#include <cstdio>
#include "fuzz/libfuzzer/declared_target.hpp"
#include "fuzz/libfuzzer/expectations.hpp"
#include "fuzz/libfuzzer/typed/tape.hpp"
#include "fuzz/libfuzzer/typed/type_shapes.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

using detail::Operation;

constexpr int longest_sequence = 1000;

// The last word of each parameter in "(int k, const std::map<int, int>& A)", or else nothing.
std::vector<std::string> names_in(std::string_view written) {
  std::vector<std::string> names(1);
  int depth = 0;
  bool in_word = false;
  for (const char letter : replaced(written, "<<", " ")) {
    depth += int{letter == '(' || letter == '<' || letter == '['} -
             int{letter == ')' || letter == '>' || letter == ']'};
    if (depth != 1) continue;
    const bool was_in_word =
        std::exchange(in_word, std::isalnum(letter & 0xFF) != 0 || letter == '_');
    if (letter == ',') names.emplace_back();
    if (letter != ' ' && !(in_word && was_in_word)) names.back().clear();
    if (in_word) names.back() += letter;
  }
  return names;
}

// An operation's shape, and what its parameters get. Fields are numbered within that shape.
struct Plan {
  std::string shape;
  std::vector<Binding> bindings;
  int fields = 0;
};

void bind_by_place(std::vector<Binding>& bindings, const std::vector<language::Field>& fields) {
  std::vector<int> offered;
  for (int number = 0; number < std::ssize(fields); ++number) {
    const language::Field& field = fields[number];
    if (!field.hidden && !field.literal && (!field.counts || fields.size() == bindings.size()))
      offered.push_back(number);
  }
  if (offered.size() != bindings.size())
    throw JobError(format("the shape has {} fields besides its counts, but there are {} parameters",
                          offered.size(), bindings.size()));
  for (std::size_t at = 0; at < bindings.size(); ++at)
    bindings[at] = {fields[offered[at]].name, bindings[at].type, offered[at], offered[at] + 1,
                    true};
}

// Those that a bound, a count, a condition or a rule reads.
std::vector<int> fields_in_use(const language::Declaration& declaration) {
  std::vector<int> read;
  for (const language::Block& block : declaration.blocks) {
    add_fields_of(block.turns, read);
    read.insert(read.end(), block.marks.begin(), block.marks.end());
  }
  for (const language::Rule& rule : declaration.rules) add_fields_of(rule.condition, read);
  for (const language::Field& field : declaration.fields) {
    for (const language::Expression& bound : {field.low, field.high}) add_fields_of(bound, read);
  }
  return read;
}

void bind_by_name(std::vector<Binding>& bindings, const language::Declaration& declaration) {
  const std::vector<language::Field>& fields = declaration.fields;
  const std::vector<int> in_use = fields_in_use(declaration);
  std::string unused;
  for (int number = 0; number < std::ssize(fields); ++number) {
    const auto binding = std::find_if(bindings.begin(), bindings.end(), [&](const Binding& one) {
      return one.name == fields[number].name;
    });
    if (binding != bindings.end() && binding->is_given)
      throw JobError(format("two fields are named {}; give each a name and a parameter of its own",
                            binding->name));
    if (binding != bindings.end())
      *binding = {binding->name, binding->type, number, number + 1, true};
    if (binding == bindings.end() && !fields[number].counts && !fields[number].literal &&
        std::count(in_use.begin(), in_use.end(), number) == 0)
      unused = fields[number].name;
  }
  // Most likely a slip, which would leave the parameter with all the values of its type.
  for (const Binding& binding : bindings) {
    if (!binding.is_given && !unused.empty())
      throw JobError(
          format("no parameter is named {}, and the shape has no field {}", unused, binding.name));
  }
}

Plan plan_of(const Operation& operation, TypeShapes& shapes) {
  const bool is_step = !operation.name.empty();
  Plan plan{operation.shape};
  const std::vector<std::string> names = names_in(operation.parameters);
  for (std::size_t at = 0; at < operation.types.size(); ++at) {
    const bool is_named = names.size() == operation.types.size() && !names[at].empty();
    plan.bindings.push_back(
        {is_named ? names[at] : format("{}{}", is_step ? operation.name + "_" : "argument", at + 1),
         operation.types[at]});
  }
  if (!operation.shape.empty()) {
    const Declared given(operation.shape,
                         {is_step ? "the shape of " + operation.name : "the shape"});
    const std::vector<language::Field>& fields = given.declaration().fields;
    operation.parameters.empty() ? bind_by_place(plan.bindings, fields)
                                 : bind_by_name(plan.bindings, given.declaration());
    for (const language::Field& field : fields) shapes.reserve(field.name);
    plan.fields = static_cast<int>(fields.size());
  }
  for (Binding& binding : plan.bindings) {
    if (binding.is_given) continue;
    const int before = shapes.fields();
    plan.shape += (plan.shape.empty() ? ""
                   : is_step          ? " "
                                      : "\n") +
                  shapes.shape_of(binding.type, binding.name, is_step);
    binding.first = plan.fields;
    binding.end = plan.fields += shapes.fields() - before;
  }
  return plan;
}

class TypedTest {
 public:
  explicit TypedTest(detail::Property property) : property_(std::move(property)) {
    TypeShapes shapes;
    if (is_sequence()) shapes.reserve("operation");
    for (const Operation& operation : property_.operations)
      plans_.push_back(plan_of(operation, shapes));
    if (is_sequence()) {
      plan_the_sequence();
    } else if ((shape_ = plans_.front().shape).empty()) {
      throw JobError("it takes no input, so write it as an ordinary TEST");
    }
  }

  bool is_sequence() const { return static_cast<bool>(property_.make_state); }
  const std::string& shape() const { return shape_; }

  std::vector<StepCount> steps() const {
    std::vector<StepCount> steps;
    for (const Operation& operation : property_.operations)
      steps.push_back({is_sequence() ? operation.name : std::string(whole_test)});
    return steps;
  }

  // Gives `use` the number and the tape of each call in the case, until that returns a failure.
  template <class Use>
  Outcome for_each_call(const Case& input, Use use) const {
    const auto& values = input.as<language::Values>();
    const language::Declaration& declaration = *values.declaration;
    Words64 tape;
    tape.reserve(64);
    const auto call = [&](std::size_t number, int block, const language::Record& record) {
      tape.clear();
      for (const Binding& binding : plans_[number].bindings)
        append_argument(binding, declaration, block, record, tape);
      return use(number, tape);
    };
    if (!is_sequence()) return call(0, 0, values.record);
    for (const language::Record& turn : values.record.blocks.front()) {
      const language::Cells& chosen = turn.fields.front();
      const auto number =
          static_cast<std::size_t>(chosen.domain.position_of(chosen.values.front()));
      const int slot = branches_[number];
      Outcome outcome =
          slot < 0 ? call(number, 1, turn)
                   : call(number, declaration.blocks[1].blocks[slot], turn.blocks[slot].front());
      if (outcome) return outcome;
    }
    return {};
  }

  Outcome run(const Case& input, Checking& checking) const {
    std::shared_ptr<void> state = is_sequence() ? property_.make_state() : nullptr;
    int line = 0;
    Outcome outcome = for_each_call(input, [&](std::size_t number, const Words64& tape) {
      if (checking.shows) show(++line, number, tape);
      const auto& body = property_.operations[number].run;
      const std::pair<void*, const std::uint64_t*> given(state.get(), tape.data());
      return run_body(number, checking,
                      [&body, &given] { return body(given.first, given.second); });
    });
    if (!state) return outcome;
    state.reset();  // Its destructor may have expectations of its own.
    Outcome at_the_end = take_expectations().failure;
    return outcome ? outcome : at_the_end;
  }

 private:
  // repeat 1..1000 { operation:{push,pop} if operation == "push" { x:0..9 } }
  void plan_the_sequence() {
    if (plans_.empty() || plans_.size() > most_steps)
      throw JobError(format("a sequence needs from 1 to {} steps", most_steps));
    std::vector<std::string> names;
    std::string branches;
    int earlier_fields = 2;  // The count of turns, and the operation.
    int slot = 0;
    for (std::size_t number = 0; number < plans_.size(); ++number) {
      Plan& plan = plans_[number];
      const std::string& name = names.emplace_back(property_.operations[number].name);
      branches_.push_back(plan.fields > 0 ? slot++ : -1);
      if (plan.fields > 0)
        branches += format(" {}if operation == \"{}\" {{ {}\n}}", slot > 1 ? "else " : "", name,
                           plan.shape);
      for (Binding& binding : plan.bindings) {
        binding.first += earlier_fields;
        binding.end += earlier_fields;
      }
      earlier_fields += plan.fields;
    }
    shape_ = format("repeat 1..{} {{ operation:{{{}}}{} }}", longest_sequence, join(names, ","),
                    branches);
  }

  void show(int line, std::size_t number, const Words64& words) const {
    detail::Tape tape(words.data());
    std::vector<std::string> shown;
    for (const Binding& binding : plans_[number].bindings) {
      const std::string value = shown_argument(binding.type, tape);
      shown.push_back(is_sequence() ? value
                                    : format("{}{} = {}", argument_label, binding.name, value));
    }
    const std::string text = is_sequence()
                                 ? format("{}{}, {}({})", step_label, line,
                                          property_.operations[number].name, join(shown, ", "))
                                 : join(shown, "\n");
    std::fprintf(stderr, "\n%s\n", text.c_str());
  }

  detail::Property property_;
  std::vector<Plan> plans_;
  std::vector<int> branches_;  // For each step, its place among the branches, or -1 if it has none.
  std::string shape_;
};

}  // namespace

detail::TargetProgram typed_target(const std::string& name, detail::Property property,
                                   std::string corpus, int clang) {
  try {
    const auto test = std::make_shared<const TypedTest>(std::move(property));
    detail::TargetProgram program =
        program_for({test->shape(), {"its whole shape"}}, std::move(corpus), clang);
    program.target.name = name;
    program.target.is_test = true;
    program.steps = test->steps();
    program.run = [test](const Case& input, Checking& checking) {
      return test->run(input, checking);
    };
    // So that a field which does not suit its parameter is told at once, and not as a finding.
    constexpr int trials = 60;
    for (int number = 0; number < trials; ++number) {
      test->for_each_call(
          generate(program.shape->families, 1, number, 1 + number % 4).input,
          [](std::size_t /*number*/, const Words64& /*tape*/) { return Outcome(); });
    }
    return program;
  } catch (const JobError& error) {
    throw JobError(format("{}: {}", name, error.what()));
  }
}

}  // namespace banrye::fuzz
