/* Solves the puzzle given as the argument, or the reference example, and counts its retries. */
#include <inttypes.h>
#include <string.h>

#include <sudoku.h>

static const char REFERENCE[] = "001003960" "040097000" "087000005"
                                "000009340" "050000006" "000160200"
                                "000600009" "600000100" "003080000";

static bool read_puzzle(const char *text, uint8_t grid[81]) {
    size_t length = strspn(text, ".0123456789");
    if (text[length] != '\0') {
        fprintf(stderr, "error: character %zu is not a digit or a dot\n", length + 1);
        return false;
    }
    if (length != 81) {
        fprintf(stderr, "error: a puzzle has 81 cells, and this has %zu\n", length);
        return false;
    }
    for (int cell = 0; cell < 81; cell++) grid[cell] = text[cell] == '.' ? 0 : (uint8_t)(text[cell] - '0');
    return true;
}

static void explain(sudoku_status status, const uint8_t grid[81]) {
    sudoku_conflict clash;
    fprintf(stderr, "error: %s", sudoku_status_message(status));
    if (sudoku_check(grid, &clash) == SUDOKU_CONFLICT) {
        fprintf(stderr, ": r%dc%d and r%dc%d both hold %d", clash.first / 9 + 1, clash.first % 9 + 1,
                clash.second / 9 + 1, clash.second % 9 + 1, clash.digit);
    }
    fputc('\n', stderr);
}

int main(int argc, char **argv) {
    uint8_t grid[81];
    uint64_t retries;
    if (argc > 2) {
        fprintf(stderr, "usage: %s [81 digits, with 0 or . for a blank]\n", argv[0]);
        return 2;
    }
    if (!read_puzzle(argc == 2 ? argv[1] : REFERENCE, grid)) return 1;

    sudoku_status status = sudoku_solve(grid, &retries);
    if (status == SUDOKU_OK) status = sudoku_print(grid, SUDOKU_STYLE_WIDE, stdout);
    if (status != SUDOKU_OK) {
        explain(status, grid);
        return 1;
    }
    /* "Retries: N", in Japanese. */
    if (retries == SUDOKU_RETRIES_TOO_MANY) {
        printf("やり直し回数 4294967296回超\n");
    } else {
        printf("やり直し回数 %" PRIu64 "回\n", retries);
    }
    return fflush(stdout) == 0 ? 0 : 1;
}
