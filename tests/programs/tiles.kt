// 2048 by walking each tile, with a flag on each cell that has merged.
val down = intArrayOf(-1, 1, 0, 0)
val across = intArrayOf(0, 0, -1, 1)
var best = 0

fun moved(board: Array<IntArray>, way: Int): Array<IntArray> {
    val size = board.size
    val next = Array(size) { board[it].clone() }
    val merged = Array(size) { BooleanArray(size) }
    for (i in 0 until size) for (j in 0 until size) {
        var row = if (way == 1) size - 1 - i else i
        var column = if (way == 3) size - 1 - j else j
        while (next[row][column] != 0) {
            val r = row + down[way]
            val c = column + across[way]
            if (r !in 0 until size || c !in 0 until size) break
            val merges = next[r][c] == next[row][column] && !merged[r][c]
            if (!merges && next[r][c] != 0) break
            next[r][c] += next[row][column]
            next[row][column] = 0
            row = r
            column = c
            if (merges) {
                merged[r][c] = true
                break // after a merge
            }
        }
    }
    return next
}

fun search(board: Array<IntArray>, depth: Int) {
    for (row in board) for (tile in row) best = maxOf(best, tile)
    if (depth < 5) for (way in 0..3) search(moved(board, way), depth + 1)
}

fun main() {
    val size = readLine()!!.toInt()
    search(Array(size) { readLine()!!.split(" ").map { it.toInt() }.toIntArray() }, 0)
    println(best)
}
