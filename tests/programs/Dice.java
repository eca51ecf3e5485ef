import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

/** The dice simulation. Its static fields are never reset, so it needs a new class each case. */
class Main {
  static final int[] DOWN = {0, 1, 0, -1};
  static final int[] ACROSS = {1, 0, -1, 0};
  static int[][] value = new int[22][22];
  static int[] sides = {3, 5, 4, 2};
  static int bottom = 6;
  static int total;

  static int fill(int row, int column, int wanted, boolean[][] seen) {
    if (seen[row][column] || value[row][column] != wanted) {
      return 0;
    }
    seen[row][column] = true;
    int sum = wanted;
    for (int way = 0; way < 4; way++) {
      sum += fill(row + DOWN[way], column + ACROSS[way], wanted, seen);
    }
    return sum;
  }

  public static void main(String[] arguments) throws Exception {
    // start
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer header = new StringTokenizer(in.readLine());
    int rows = Integer.parseInt(header.nextToken());
    int columns = Integer.parseInt(header.nextToken());
    for (int row = 1; row <= rows; row++) {
      String[] words = in.readLine().split(" ");
      for (int column = 1; column <= columns; column++) {
        value[row][column] = Integer.parseInt(words[column - 1]);
      }
    }
    in.close();
    int row = 1;
    int column = 1;
    int way = 0;
    for (int moves = Integer.parseInt(header.nextToken()); moves > 0; moves--) {
      way ^= value[row + DOWN[way]][column + ACROSS[way]] == 0 ? 2 : 0;
      row += DOWN[way];
      column += ACROSS[way];
      int front = sides[way];
      sides[way] = 7 - bottom;
      sides[way ^ 2] = bottom;
      bottom = front;
      total += fill(row, column, value[row][column], new boolean[22][22]);
      way = (way + 4 + Integer.signum(bottom - value[row][column])) % 4;
    }
    System.out.println(total);
    // finish
  }
}
