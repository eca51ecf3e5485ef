#include "fuzz/judge/inside/specimen.hpp"

#include "fuzz/judge/inside/parse.hpp"

namespace banrye::fuzz {

Built Specimen::build(std::string text, Purpose purpose, bool sanitize, bool warm) const {
  const Program& model = *prepared.program;
  BuildOptions building = build_options(puzzle, submission, isolation, options);
  building.sanitize = sanitize;
  building.purpose = purpose;
  building.made_relative = model.made_relative;
  building.text = std::move(text);
  building.dialect = model.dialect;
  building.warm = warm;
  Built built = build_source(submission.source, building);
  if (!built) return built;
  built->change_recipes([&](Recipe& recipe) {
    recipe.input_names = model.plain.fresh.input_names;
    recipe.output_names = model.plain.fresh.output_names;
    recipe.folder_names = model.plain.fresh.folder_names;
    for (const Path& path : options.readable) recipe.view.readable.push_back(canonical(path));
  });
  return built;
}

Result<Outline, std::string> Specimen::outline(std::optional<std::string> text) const {
  Source source = read_source(submission.source);
  if (text) source.main.text = std::move(*text);
  return parse(source, *prepared.program, build_options(puzzle, submission, isolation, options));
}

}  // namespace banrye::fuzz
