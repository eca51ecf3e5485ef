#include "cli/flags.hpp"

#include <getopt.h>

#include <random>

#include "fuzz/support/process.hpp"
#include "fuzz/support/threads.hpp"

namespace banrye::cli {

void Flags::folder(const std::string& name, Path& into, const Help& help) {
  const auto take = [&into](const std::string& word) {
    // As when a script's variable is not set. It would stand for the present folder.
    if (word.empty()) throw JobError(tr("the folder's name is empty; write . for the present one"));
    into = word;
  };
  add(name, "", help, take).is_required = true;
}

void Flags::seed(std::optional<std::uint64_t>& into) {
  number("--seed", "N", into, std::uint64_t{0}, UINT64_MAX, "Repeat the run that had this seed");
}

void Flags::jobs(int& into) {
  into = fuzz::core_count();
  number("--jobs", "J", into, 1, 256, "Use J cores (default: all)");
}

void Flags::seconds(std::optional<double>& into, const Help& help) {
  number("--time", "S", into, 0.001, 1e7, help);
}

void Flags::count(const std::string& name, std::optional<std::uint64_t>& into, const Help& help) {
  number(name, "N", into, std::uint64_t{1}, std::uint64_t{2'000'000'000}, help);
}

bool Flags::parse(const Words& words) const {
  constexpr int first_flag = 256;  // Above the code of any letter.
  constexpr int bare_word = 1;     // What getopt gives for one, since its letters begin with '-'.
  std::vector<option> options{{"help", no_argument, nullptr, 'h'}};
  for (int index = 0; index < std::ssize(all); ++index) {
    if (all[index].is_named())
      options.push_back({all[index].name.c_str() + 2,
                         all[index].value.empty() ? no_argument : required_argument, nullptr,
                         first_flag + index});
  }
  options.emplace_back();
  Words line{"banrye"};
  line.insert(line.end(), words.begin(), words.end());
  const std::vector<char*> pointers = fuzz::pointers_to(line);
  std::vector<std::pair<const Flag*, std::string>> given;
  Words strangers;
  const auto is_given = [&](const Flag& flag) {
    return std::any_of(given.begin(), given.end(),
                       [&](const auto& one) { return one.first == &flag; });
  };
  const auto is_open = [&](const Flag& flag) {
    return !flag.is_named() && (flag.repeats || !is_given(flag));
  };
  std::optional<std::size_t> last_later;
  const auto take_bare = [&](const std::string& word) {
    const auto open = std::find_if(all.begin(), all.end(), is_open);
    if (!given.empty() && given.back().first->takes_later_words) {
      last_later = given.size();
      return given.push_back({given.back().first, word});
    }
    open == all.end() ? strangers.push_back(word) : given.push_back({&*open, word});
  };

  optind = 0;  // Makes it start again.
  for (int at = 1, code = 0; (code = getopt_long(std::ssize(line), pointers.data(), "-:h",
                                                 options.data(), nullptr)) != -1;
       at = optind) {
    const std::string name = line[at].substr(0, line[at].find('='));
    if (code == 'h' && fuzz::is_one_of(name, {"-h", "--help"})) return false;
    // It also takes the start of a name, which would make grade's --time-limit of a stray --time.
    const int meant = (code == ':' ? optopt : code) - first_flag;
    if (code == bare_word) {
      take_bare(optarg);
    } else if (meant < 0 || all[meant].name != name) {
      if (!fuzz::is_one_of(line[at], strangers)) strangers.push_back(line[at]);
    } else if (code == ':' || line[at] == name + "=") {
      throw UsageError(tr("{0} needs a value", name));
    } else if (!all[meant].repeats && !all[meant].value.empty() && is_given(all[meant])) {
      throw UsageError(tr("{0} is given twice", name));
    } else {
      given.emplace_back(&all[meant], optarg != nullptr ? optarg : "");
    }
  }
  for (int at = optind; at < std::ssize(line); ++at) take_bare(line[at]);
  // A flag that takes the later words leaves the last one, if that is needed, as cp does.
  if (const auto open = std::find_if(all.begin(), all.end(), is_open);
      last_later && open != all.end())
    given[*last_later].first = &*open;
  if (!strangers.empty()) throw UsageError(tr("not expected: {0}", fuzz::join(strangers, " ")));
  for (const auto& [flag, word] : given) flag->take(word);
  for (const Flag& flag : all) {
    if (flag.is_required && !is_given(flag)) throw UsageError(tr("{0} is required", flag.name));
  }
  return true;
}

std::uint64_t seed_or_any(std::optional<std::uint64_t> given) {
  return given ? *given : std::random_device()() % 1'000'000;
}

}  // namespace banrye::cli
