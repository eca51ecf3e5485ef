// Three things to test. All are right, until you edit one.
#pragma once

#include <string>
#include <string_view>
#include <vector>

int plain_popcount(unsigned bits);
int fast_popcount(unsigned bits);

// Each byte, as its difference from the one before.
std::string encode(std::string_view text);
std::string decode(std::string_view code);

// The largest sum of `width` neighbours.
int plain_best(const std::vector<int>& values, int width);
int fast_best(const std::vector<int>& values, int width);
