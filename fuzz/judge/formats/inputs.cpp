#include "fuzz/judge/formats/inputs.hpp"
#include <csignal>
#include <cstdlib>
#include "fuzz/shape/inferred/reduce.hpp"

namespace banrye::fuzz {
namespace {

constexpr RunLimits generous{30, 2048, 256};

// The number of tokens on each line that has any.
std::vector<std::size_t> widths_of(std::string_view text) {
  std::vector<std::size_t> widths;
  for (const std::string_view line : lines_of(text)) widths.push_back(words_of(line).size());
  while (!widths.empty() && widths.back() == 0) widths.pop_back();
  return widths;
}

// A case with no byte-order mark keeps its bytes, whatever they are.
std::string as_utf8(std::string_view bytes) {
  const std::string raw(bytes);
  return with_plain_line_ends(encoding_of(raw).mark.empty() ? raw : decoded(raw));
}

}  // namespace

ProblemInputs::ProblemInputs(const ProblemFiles& files, const ProblemOptions& options)
    : files_(files), options_(options) {
  if (files.shape) declared_ = files.shape->shape();
  if (!files.validator.empty())
    validator_.emplace(Helper::validator, files.validator, Purpose::helper, generous, options);
  for (const Path& source : files.generators)
    generators_.emplace_back(Helper::generator, source, Purpose::helper, generous, options);
}

std::vector<Helper*> ProblemInputs::helpers() {
  std::vector<Helper*> all;
  if (validator_) all.push_back(&*validator_);
  for (Helper& generator : generators_) all.push_back(&generator);
  return all;
}

// Any exit code but 0 and 42 refuses, and so does a failed assert.
std::optional<InputError> ProblemInputs::objection(const std::string& text) {
  if (!validator_) return {};
  const Run run = validator_->run(text);
  if (run.end == Run::exited && (run.code == 0 || run.code == 42)) return {};
  if (run.end != Run::exited && !(run.end == Run::signalled && run.code == SIGABRT))
    validator_->fail(run, text);
  const std::string told = last_words_of(run);
  const std::size_t mark = told.rfind("(stdin, line ");  // As testlib has it.
  const std::size_t line = mark == told.npos ? 1 : std::strtoull(&told[mark + 13], nullptr, 10);
  return InputError{line,
                    1,
                    phrase("{0} refuses it: {1}"),
                    {validator_->name(), told.empty() ? format("exit code {}", run.code) : told}};
}

bool ProblemInputs::is_valid(const std::string& text) {
  if (!validator_) return true;
  const std::uint64_t key = hash_of(text);
  {
    const std::scoped_lock lock(mutex_);
    if (const auto known = validity_.find(key); known != validity_.end()) return known->second;
  }
  validator_->program();
  bool valid = false;
  try {
    valid = !objection(text);
  } catch (const HelperFault&) {  // A guess may be so far from a case that it upsets the validator.
  }
  const std::scoped_lock lock(mutex_);
  return validity_[key] = valid;
}

CaseOrError ProblemInputs::read(std::string_view bytes) {
  if (declared_) {
    CaseOrError reading = declared_->read(bytes, Limits::contest);
    const std::optional<InputError> refusal =
        reading ? objection(reading->input.text()) : std::nullopt;
    return refusal ? *refusal : reading;
  }
  // Blanks may belong to the case, so it is tidied only if the validator wants that.
  const std::string text = as_utf8(bytes);
  if (!objection(text))
    return Reading<Case>{
        Case(text.empty() || text.ends_with('\n') || validator_ ? text : text + '\n'), {}};
  const std::string tidy = tidied(text);
  if (const std::optional<InputError> refusal = objection(tidy)) return *refusal;
  return Reading<Case>{Case(tidy), {}};
}

Case ProblemInputs::generated(Helper& generator, std::uint64_t seed) {
  const Run run = generator.run_with_seed(seed);
  if (!run.succeeded()) {
    try {
      generator.fail(run, {});
    } catch (const HelperFault& fault) {
      throw HelperFault(format("{}\n{}", fault.what(), tr("seed {0}", seed)));
    }
  }
  CaseOrError reading = read(run.output);
  if (reading) return std::move(reading->input);
  generator.fail(describe(tr("with seed {1}, {0} made no valid case", generator.name(), seed),
                          reading.error()),
                 run.output);
}

Case ProblemInputs::fixed_case(const FixedCase& fixed) {
  if (fixed.is_program) {
    Helper generator(Helper::generator, fixed.input, Purpose::helper, generous, options_);
    return generated(generator, 0);
  }
  const std::string bytes = read_file(fixed.input);
  const CaseOrError reading = read(bytes);
  if (!reading) throw BadInput(fixed.input, reading.error());
  // The reader takes any line breaks, but a solution that reads by lines would not.
  const std::vector<std::size_t> own = widths_of(as_utf8(bytes));
  const std::vector<std::size_t> declared = widths_of(reading->input.text());
  const auto parting =
      std::mismatch(own.begin(), own.end(), declared.begin(), declared.end()).first;
  const auto without_blank_lines = [](std::vector<std::size_t> widths) {
    std::erase(widths, 0);
    return widths;
  };
  if (without_blank_lines(own) == without_blank_lines(declared)) return reading->input;
  throw BadInput(fixed.input,
                 {static_cast<std::size_t>(parting - own.begin()) + 1, 1,
                  phrase("the shape breaks its lines elsewhere than this sample does")});
}

// A validator may know rules that the shape does not.
Family ProblemInputs::vetted(const Family& family) {
  const auto make = [this, inner = family.make](Random& random, int size) {
    constexpr int most_tries = 400;
    for (int tries = 1;; ++tries) {
      // The rule may rule out this family or this size.
      Case input =
          tries <= 10
              ? inner(random, size)
              : random.pick(declared_->families).make(random, random.between(1, 2 + tries / 20));
      const std::optional<InputError> refusal = objection(input.text());
      if (!refusal) return input;
      if (tries == most_tries)
        validator_->fail(
            describe(
                tr("{0} cases in a row of the declared shape were refused; the last", most_tries),
                *refusal),
            input.text());
    }
  };
  return {family.name, family.summary, make};
}

Shape ProblemInputs::shape(Reach reach) {
  Shape made = files_.shape ? files_.shape->shape(reach) : Shape();
  made.read = [this](std::string_view bytes, Limits /*limits*/) { return read(bytes); };
  made.validator = [this](const Case& input, Limits /*limits*/) {
    return !validator_ || is_valid(input.text());
  };
  if (validator_ && files_.shape) {
    for (Family& family : made.families) family = vetted(family);
    made.mutate = [this, inner = made.mutate](const Case& input, Random& random) {
      const Case next = inner(input, random);
      return is_valid(next.text()) ? next : input;
    };
    made.lines_through = Shape().lines_through;
  } else if (validator_) {
    made.reductions = [this](const Case& input, const Taker& take) {
      inferred::reduce(
          input, [this](const std::string& text) { return is_valid(text); }, take);
    };
  }
  for (std::size_t index = 0; index < generators_.size(); ++index) {
    const Path& source = files_.generators[index];
    const auto make = [this, index](Random& random, int /*size*/) {
      return generated(generators_[index], random.next() >> 33);
    };
    made.families.push_back(
        {source.stem(), format("What {} prints", source.filename().string()), make});
  }
  return made;
}

}  // namespace banrye::fuzz
