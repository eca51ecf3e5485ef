#include <banrye/core/solve_2048.hpp>
#include <banrye/core/text.hpp>
#include <iostream>

int main() {
  const auto reading = banrye::read_board("2\n2 2\n4 0\n");
  if (!reading) {
    std::cerr << reading.error().message() << '\n';
    return 1;
  }
  std::cout << banrye::solve(reading->input).tile << '\n';  // .plan holds the moves.
}
