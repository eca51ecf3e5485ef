// What a verb has to say, as values. terminal.cpp, page.cpp and json.cpp each render it.
#pragma once

#include <nlohmann/json.hpp>

#include <variant>

#include "cli/report/layout.hpp"
#include "fuzz/problem/compare.hpp"
#include "fuzz/problem/state_checker.hpp"
#include "fuzz/support/files.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::cli {

using Json = nlohmann::ordered_json;
using Words = std::vector<std::string>;
using fuzz::format;
using fuzz::JobError;
using fuzz::Path;
using fuzz::tr;

enum class Tone : std::uint8_t { plain, good, bad, strong };

/// Prose, which the terminal wraps.
struct Paragraph {
  std::string text;
  Tone tone = Tone::plain;
};

struct Heading {
  std::string text;
  Tone tone = Tone::strong;
};

/// Lines for the terminal, as they are. With no text, it is a blank line.
struct Verbatim {
  std::string text;
  Tone tone = Tone::plain;
};

struct InputText {
  std::string text;
  bool is_saved = true;  ///< Then a huge one is cut to a corner.
  bool has_label = true;
};

/// Texts with labels, which the page puts side by side.
struct Texts {
  enum Style : std::uint8_t {
    answers,  ///< Short ones stand beside their labels, aligned.
    fields,   ///< Each of one line follows its label.
    streams,  ///< Each stands under its label.
  };
  Style style;
  std::vector<std::pair<std::string, std::string>> items;
  std::size_t most_lines = SIZE_MAX;    ///< Of a stream, on the terminal.
  std::size_t lines_left_out = 0;       ///< From its middle, already.
  std::vector<fuzz::Passage> passages;  ///< What the page shows in place of each text, if any.
};

struct Table {
  std::vector<Words> rows;
  std::string alignment;    ///< As `table` takes it.
  std::vector<Path> links;  ///< For the first cell of each row, from the page's folder.
};

/// Labels, each with a path or a command to copy.
struct Commands {
  std::vector<Words> rows;
};

/// Only the page has room for one.
struct Listing {
  std::string text;
  std::vector<int> marked;  ///< Lines, from 1.
  bool is_ranked = false;
};

struct Diff {
  std::string text;
};

struct States {
  std::vector<std::pair<std::string, fuzz::State>> labelled;
};

/// At most one to a page.
struct Replay {
  fuzz::Trace trace;
  bool is_whole = false;
};

/// The page has these in this order, which is the one that a program's author needs. The terminal
/// shows each block as soon as it is known.
enum class Part : std::uint8_t {
  headline,
  summary,
  input,
  source,
  edit,
  states,
  replay,
  next_steps
};

enum class Medium : std::uint8_t { both, terminal, page };

struct Block {
  using Content = std::variant<Paragraph, Heading, Verbatim, InputText, Texts, Table, Commands,
                               Listing, Diff, States, Replay>;
  Content content;
  Medium medium;
  Part part;
};

struct Report {
  std::string title;
  Tone tone = Tone::plain;
  std::vector<Block> blocks;
  Json json = Json::object();  ///< What scripts get. Its keys are public.
  Part part = Part::summary;   ///< Of the blocks that are added next.

  void add(Block::Content content, Medium medium = Medium::both) {
    blocks.push_back({std::move(content), medium, part});
  }
  /// Nothing is added for an empty text.
  void tell(const std::string& text, Medium medium = Medium::both) {
    if (!text.empty()) add(Paragraph{text}, medium);
  }
  void tell_all(const Words& texts, Medium medium = Medium::both) {
    for (const std::string& text : texts) tell(text, medium);
  }
  /// On the terminal, it begins with a blank line.
  void begin(Part next) {
    part = next;
    add(Verbatim());
  }
  /// Takes the other's blocks, and its title as the first of them.
  void append(const Report& other) {
    if (!other.title.empty()) add(Heading{other.title, other.tone});
    blocks.insert(blocks.end(), other.blocks.begin(), other.blocks.end());
  }
};

inline Json path_or_null(const Path& path) { return path.empty() ? Json() : Json(path); }
inline Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

/// A part of the page, or the message catalogue. They are compiled in.
std::string_view report_file(std::string_view file_name);

}  // namespace banrye::cli
