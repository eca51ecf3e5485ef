// Prints the syntax tree of a C or C++ file, as fuzz/judge/languages/syntax_tree.hpp describes it.
//
//   c_parser SOURCE OUTPUT FLAG...
//
// libclang is loaded when this runs, so that any version serves and banrye works without one.

#include <clang-c/Index.h>
#include <dlfcn.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace {

void* libclang() {
  static void* const library = [] {
    for (int version = 30; version >= 11; --version) {
      const std::string number = std::to_string(version);
      // Debian's name, and LLVM's own before and since its version 18.
      for (const std::string& name : {"libclang-" + number + ".so.1", "libclang.so." + number,
                                      "libclang.so." + number + ".1"}) {
        if (void* const found = dlopen(name.c_str(), RTLD_LAZY)) return found;
      }
    }
    return dlopen("libclang.so", RTLD_LAZY);
  }();
  return library;
}

#define CLANG(name)                                               \
  [] {                                                            \
    static void* const found = dlsym(libclang(), "clang_" #name); \
    return reinterpret_cast<decltype(&clang_##name)>(found);      \
  }()

std::string taken(CXString text) {
  const char* const letters = CLANG(getCString)(text);
  std::string copy = letters != nullptr ? letters : "";
  CLANG(disposeString)(text);
  return copy;
}

std::string spelling_of(CXCursor cursor) { return taken(CLANG(getCursorSpelling)(cursor)); }

std::string type_of(CXCursor cursor) {
  return taken(CLANG(getTypeSpelling)(CLANG(getCanonicalType)(CLANG(getCursorType)(cursor))));
}

std::vector<CXCursor> children_of(CXCursor cursor) {
  std::vector<CXCursor> children;
  const auto add = [](CXCursor child, CXCursor /*parent*/, CXClientData list) {
    static_cast<std::vector<CXCursor>*>(list)->push_back(child);
    return CXChildVisit_Continue;
  };
  CLANG(visitChildren)(cursor, add, &children);
  return children;
}

const std::map<CXCursorKind, std::string> kinds{{CXCursor_StructDecl, "record"},
                                                {CXCursor_ClassDecl, "record"},
                                                {CXCursor_ClassTemplate, "record"},
                                                {CXCursor_Namespace, "record"},
                                                {CXCursor_FunctionDecl, "function"},
                                                {CXCursor_CXXMethod, "function"},
                                                {CXCursor_Constructor, "function"},
                                                {CXCursor_FunctionTemplate, "function"},
                                                {CXCursor_LambdaExpr, "function"},
                                                {CXCursor_CaseStmt, "label"},
                                                {CXCursor_DefaultStmt, "label"},
                                                {CXCursor_LabelStmt, "label"},
                                                {CXCursor_VarDecl, "variable"},
                                                {CXCursor_ParmDecl, "variable"},
                                                {CXCursor_FieldDecl, "variable"},
                                                {CXCursor_CompoundStmt, "block"},
                                                {CXCursor_DeclStmt, "declaration"},
                                                {CXCursor_IfStmt, "if"},
                                                {CXCursor_ForStmt, "loop"},
                                                {CXCursor_WhileStmt, "loop"},
                                                {CXCursor_DoStmt, "loop"},
                                                {CXCursor_CXXForRangeStmt, "loop"},
                                                {CXCursor_ReturnStmt, "return"},
                                                {CXCursor_BreakStmt, "break"},
                                                {CXCursor_ContinueStmt, "continue"},
                                                {CXCursor_DeclRefExpr, "name"},
                                                {CXCursor_IntegerLiteral, "number"},
                                                {CXCursor_FloatingLiteral, "number"},
                                                {CXCursor_CharacterLiteral, "character"},
                                                {CXCursor_StringLiteral, "string"},
                                                {CXCursor_CXXBoolLiteralExpr, "boolean"},
                                                {CXCursor_BinaryOperator, "binary"},
                                                {CXCursor_CompoundAssignOperator, "assignment"},
                                                {CXCursor_UnaryOperator, "unary"},
                                                {CXCursor_CallExpr, "call"},
                                                {CXCursor_ArraySubscriptExpr, "index"},
                                                {CXCursor_MemberRefExpr, "member"},
                                                {CXCursor_ConditionalOperator, "conditional"},
                                                {CXCursor_InitListExpr, "list"}};

struct Range {
  unsigned begin = 0;
  unsigned end = 0;

  bool operator==(const Range&) const = default;
  bool holds(Range other) const { return begin <= other.begin && other.end <= end; }
};

class Printer {
 public:
  Printer(std::string text, CXFile file, std::FILE* out)
      : text_(std::move(text)), file_(file), out_(out) {}

  // The first error in the file's own code, which libclang has skipped. A header that it lacks
  // matters only where it is used.
  void print_error(CXTranslationUnit unit) const {
    for (unsigned index = 0; index < CLANG(getNumDiagnostics)(unit); ++index) {
      CXDiagnostic one = CLANG(getDiagnostic)(unit, index);
      CXFile file = nullptr;
      unsigned at = 0;
      CLANG(getExpansionLocation)(CLANG(getDiagnosticLocation)(one), &file, nullptr, nullptr, &at);
      const std::string message = taken(CLANG(getDiagnosticSpelling)(one));
      if (CLANG(getDiagnosticSeverity)(one) >= CXDiagnostic_Error && file == file_ &&
          !message.ends_with("file not found"))
        return print(0, "error", "plain", {at, at}, message);
    }
  }

  void print_all(CXCursor unit) {
    std::vector<CXCursor> own = children_of(unit);
    std::erase_if(own, [&](CXCursor cursor) { return range_of(cursor).end == 0; });
    for (const CXCursor cursor : own) {
      if (cursor.kind == CXCursor_MacroExpansion) macros_.push_back(range_of(cursor));
      if (cursor.kind == CXCursor_MacroDefinition) print_constant(cursor);
    }
    for (const CXCursor cursor : own) visit(cursor, 0, "plain", Place::among_declarations);
  }

 private:
  enum class Place : unsigned char { among_declarations, statement, part, in_macro };

  // Empty if it is not in the file itself.
  Range range_of(CXCursor cursor) const {
    const CXSourceRange extent = CLANG(getCursorExtent)(cursor);
    Range range;
    CXFile first = nullptr;
    CXFile last = nullptr;
    CLANG(getFileLocation)(CLANG(getRangeStart)(extent), &first, nullptr, nullptr, &range.begin);
    CLANG(getFileLocation)(CLANG(getRangeEnd)(extent), &last, nullptr, nullptr, &range.end);
    // What begins or ends in a macro's argument, and reaches out of it, takes in the whole macro.
    for (const Range macro : macros_) {
      if (range.begin <= macro.begin && range.end > macro.begin && range.end < macro.end)
        range.end = macro.end;
      if (range.begin > macro.begin && range.begin < macro.end && range.end > macro.end)
        range.begin = macro.begin;
    }
    return first == file_ && last == file_ && range.begin < range.end ? range : Range();
  }

  std::string text_of(Range range) const {
    return text_.substr(range.begin, range.end - range.begin);
  }

  void print(int depth, const std::string& kind, const std::string& role, Range range,
             const std::string& spelling = "", const std::string& type = "") const {
    std::fprintf(out_, "%d\t%s\t%s\t%u\t%u\t%s\t%s\n", depth, kind.c_str(), role.c_str(),
                 range.begin, range.end, spelling.c_str(), type.c_str());
  }

  // A macro that stands for numbers and signs alone, such as `(1 << 30)`.
  void print_constant(CXCursor cursor) const {
    const Range range = range_of(cursor);
    const std::string text = text_of(range);
    const std::string name = spelling_of(cursor);
    constexpr const char* signs = " \t()+-*<";
    std::vector<Range> numbers;
    for (std::size_t at = name.size(); (at = text.find_first_not_of(signs, at)) != text.npos;) {
      if (text[at] < '0' || text[at] > '9') return;
      std::size_t end = std::min(text.find_first_of(signs, at), text.size());
      if (text[end - 1] == 'e' && text[end] == '-')
        end = std::min(text.find_first_of(signs, end + 1), text.size());
      numbers.push_back(
          {static_cast<unsigned>(range.begin + at), static_cast<unsigned>(range.begin + end)});
      at = end;
    }
    if (numbers.empty()) return;
    print(0, "variable", "plain", range, name, "const int");
    for (const Range number : numbers) print(1, "number", "plain", number);
  }

  // Whether a range is no more than one of a macro's arguments.
  bool is_whole(Range range) const {
    int open = 0;
    for (const char letter : text_of(range)) {
      open += static_cast<int>(letter == '(' || letter == '[') -
              static_cast<int>(letter == ')' || letter == ']');
      if (open < 0 || (open == 0 && letter == ',')) return false;
    }
    return open == 0;
  }

  std::string kind_of(CXCursor cursor, const std::vector<CXCursor>& children) const {
    const auto known = kinds.find(cursor.kind);
    if (known == kinds.end())
      return CLANG(isExpression)(cursor.kind) != 0  ? "expression"
             : CLANG(isStatement)(cursor.kind) != 0 ? "statement"
                                                    : "";
    const std::string name = cursor.kind == CXCursor_CallExpr ? spelling_of(cursor) : "";
    if (name == "operator[]") return "index";
    if (name.starts_with("operator") && name != "operator()" && name[8] != ' ')
      return children.size() == 3 ? "binary" : "unary";
    return known->second == "member" && children.empty() ? "name" : known->second;
  }

  std::string role_of(CXCursor parent, const std::vector<CXCursor>& children,
                      std::size_t at) const {
    const bool last = at + 1 == children.size();
    const bool is_value = CLANG(isExpression)(children[at].kind) != 0;
    const Range before{range_of(parent).begin, range_of(children[at]).begin};
    switch (parent.kind) {
      case CXCursor_IfStmt: {
        const auto condition = std::find_if(children.begin(), children.end(), [](CXCursor child) {
          return CLANG(isExpression)(child.kind) != 0;
        });
        const std::ptrdiff_t after = children.begin() + at - condition;
        return after < 0 ? "init" : after == 0 ? "condition" : after == 1 ? "body" : "otherwise";
      }
      case CXCursor_ForStmt: {
        const std::string head = before.begin < before.end ? text_of(before) : "";
        const auto passed = std::count(head.begin(), head.end(), ';');
        return last ? "body" : passed == 0 ? "init" : passed == 1 ? "condition" : "step";
      }
      case CXCursor_WhileStmt:
        return last ? "body" : is_value ? "condition" : "init";
      case CXCursor_DoStmt:
        return last ? "condition" : "body";
      case CXCursor_CXXForRangeStmt:
        return last ? "body" : "plain";
      case CXCursor_CallExpr:
        return at == 0 && before.begin == before.end ? "callee" : "plain";
      default:
        return children[at].kind == CXCursor_ParmDecl ? "parameter" : "plain";
    }
  }

  // A macro is one expression, with its arguments as parts. The head of a loop that a macro
  // writes, as in `REP(i, n) ...`, gives only its variable and its arguments.
  void visit_macro(CXCursor cursor, int depth, const std::string& role, Place place, Range macro) {
    const Range range = range_of(cursor);
    if (place == Place::statement) print(depth++, "simple", role, macro);
    if (place != Place::in_macro) {
      print(depth++, text_[macro.end - 1] == ')' ? "expression" : "name",
            place == Place::statement ? "plain" : role, macro);
    } else if (cursor.kind == CXCursor_VarDecl) {
      print(depth, "variable", "plain", {macro.begin, macro.begin}, spelling_of(cursor),
            type_of(cursor));
    } else if (range.begin > macro.begin && is_whole(range) &&
               CLANG(isExpression)(cursor.kind) != 0) {
      return visit_own(cursor, depth, "plain", Place::part);
    }
    for (const CXCursor child : children_of(cursor)) visit(child, depth, "plain", Place::in_macro);
  }

  void visit(CXCursor cursor, int depth, const std::string& role, Place place) {
    const Range range = range_of(cursor);
    if (range.end == 0 || CLANG(isPreprocessing)(cursor.kind) != 0) return;
    for (const Range macro : macros_) {
      if (!macro.holds(range) ||
          (place == Place::part && range.begin > macro.begin && is_whole(range)))
        continue;
      if (CLANG(isReference)(cursor.kind) == 0 && place != Place::among_declarations)
        visit_macro(cursor, depth, role, place, macro);
      return;
    }
    visit_own(cursor, depth, role, place);
  }

  void visit_own(CXCursor cursor, int depth, std::string role, Place place) {
    const Range range = range_of(cursor);
    std::vector<CXCursor> children = children_of(cursor);
    const std::string kind = kind_of(cursor, children);
    if (kind.empty() || (kind == "function" && text_of(range).find("constexpr") < 20)) return;
    const bool is_value = CLANG(isExpression)(cursor.kind) != 0;
    if (is_value && place == Place::statement)
      print(depth++, "simple", std::exchange(role, "plain"), range);
    // A conversion that the text does not show.
    if (is_value && !children.empty() && range_of(children[0]) == range)
      return visit(children[0], depth, role, Place::part);
    if (kind == "variable" && place == Place::among_declarations)
      print(depth++, "declaration", "plain", range);
    const bool is_named = kind == "variable" || kind == "function" || kind == "member";
    print(depth, kind, role, range,
          kind == "record" ? type_of(cursor)
          : is_named       ? spelling_of(cursor)
                           : "",
          is_named ? type_of(cursor) : "");
    if (cursor.kind == CXCursor_CallExpr && spelling_of(cursor).starts_with("operator"))
      std::erase_if(children, [](CXCursor child) {
        return child.kind == CXCursor_UnexposedExpr && spelling_of(child).starts_with("operator");
      });
    if (cursor.kind == CXCursor_CaseStmt) children.erase(children.begin());
    visit_children(cursor, kind, children, depth + 1);
  }

  void visit_children(CXCursor cursor, const std::string& kind,
                      const std::vector<CXCursor>& children, int depth) {
    const unsigned begin = range_of(cursor).begin;
    const auto head = std::find_if(macros_.begin(), macros_.end(),
                                   [&](Range macro) { return macro.begin == begin; });
    for (std::size_t at = 0; at < children.size(); ++at) {
      std::string role = role_of(cursor, children, at);
      if (role == "callee" && kind != "call") role = "plain";
      const bool runs = kind == "block" || kind == "label" || role == "body" || role == "otherwise";
      const bool is_hidden = (kind == "loop" || kind == "if") && head != macros_.end() &&
                             head->holds(range_of(children[at]));
      visit(children[at], depth, role,
            is_hidden          ? Place::in_macro
            : runs             ? Place::statement
            : kind == "record" ? Place::among_declarations
                               : Place::part);
    }
  }

  std::string text_;
  CXFile file_;
  std::FILE* out_;
  std::vector<Range> macros_;
};

// They are a package of their own, and hardly any program can be read without them.
bool has_own_headers() {
  const std::string text = "#include <stddef.h>\n";
  CXUnsavedFile file{"trial.c", text.c_str(), text.size()};
  CXTranslationUnit unit =
      CLANG(parseTranslationUnit)(CLANG(createIndex)(0, 0), file.Filename, nullptr, 0, &file, 1, 0);
  return unit != nullptr && CLANG(getNumDiagnostics)(unit) == 0;
}

}  // namespace

int main(int count, char** arguments) {
  if (count < 3) {
    std::fputs("This is a helper of 'banrye fix', and is not run by hand.\n", stderr);
    return 2;
  }
  if (libclang() == nullptr || !has_own_headers()) {
    std::fputs("libclang or its headers are not installed. To get them: apt install clang\n",
               stderr);
    return 2;
  }
  CXTranslationUnit unit = CLANG(parseTranslationUnit)(
      CLANG(createIndex)(0, 0), arguments[1], arguments + 3, count - 3, nullptr, 0,
      CXTranslationUnit_DetailedPreprocessingRecord | CXTranslationUnit_KeepGoing);
  std::FILE* const out = std::fopen(arguments[2], "w");
  if (unit == nullptr || out == nullptr) return 2;
  std::ifstream source(arguments[1]);
  Printer printer({std::istreambuf_iterator<char>(source), {}}, CLANG(getFile)(unit, arguments[1]),
                  out);
  printer.print_error(unit);
  printer.print_all(CLANG(getTranslationUnitCursor)(unit));
  return std::fclose(out) == 0 ? 0 : 2;
}
