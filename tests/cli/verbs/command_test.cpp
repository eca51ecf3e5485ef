#include <gtest/gtest.h>

#include "cli/verbs/command.hpp"

namespace banrye::cli {
namespace {

// The object that it prints, with its exit code under "exit".
Json json_after(Words words) {
  words.insert(words.begin(), {"banrye", "--json", "--lang", "en"});
  testing::internal::CaptureStdout();
  const int code = run_command(words);
  Json json = Json::parse(testing::internal::GetCapturedStdout());
  json["exit"] = code;
  return json;
}

TEST(Command, AnErrorHasItsPlaceAndKeepsTheResultsBeforeIt) {
  const fuzz::TempFolder folder;
  fuzz::write_over(folder.path() / "good", "1\n2\n");
  fuzz::write_over(folder.path() / "bad", "1\n3\n");
  const Json json = json_after({"solve", "2048", folder.path() / "good", folder.path() / "bad"});
  EXPECT_EQ(json["answers"], Json{"2"});
  EXPECT_EQ(std::tuple(json["exit"], json["line"], json["column"]), std::tuple(2, 2, 1));
}

TEST(Command, AWrongLineStillGetsItsObject) {
  EXPECT_EQ(json_after({"chek"})["error"], "there is no verb 'chek'; see 'banrye --help'");
  EXPECT_EQ(json_after({"show", "--moves", "1"})["error"],
            "not expected: --moves; see 'banrye show --help'");
}

TEST(Command, OnlyTheCommonFlagsMayStandBeforeTheVerb) {
  EXPECT_EQ(json_after({"--out", "a", "show", "--out", "b", "--lang", "en"})["exit"], 0);
  EXPECT_EQ(json_after({"--jobs", "2", "solve"})["error"],
            "not expected: --jobs 2 solve; see 'banrye --help'");
}

TEST(Command, CheckTakesACommandAndSaysHowToRepeatIt) {
  const fuzz::TempFolder folder;
  fuzz::write_over(folder.path() / "in", "1\n2\n");
  Json json = json_after({"check", "2048", "--seed", "5", "--case", folder.path() / "in", "--out",
                          folder.path(), "--", "echo", "4", "--json"});
  EXPECT_EQ(std::tuple(json["exit"], json["verdict"], json["expected"], json["stdout"]),
            std::tuple(1, "wrong-answer", "2", "4 --json\n"));
  EXPECT_TRUE(json["shrink"].get<std::string>().ends_with("--time 100 -- echo 4 --json"));
}

}  // namespace
}  // namespace banrye::cli
