/* Patterns, neighbours and automorphisms. */
#include <string.h>

#include "expect.h"
#include "sudoku.h"

#define HEART ".XX...XX.XXXX.XXXXX..XXX..XX...X...XX.......X.X.....X...X...X.....X.X.......X...."

static bool is_proper(const uint8_t grid[81]) {
    uint64_t count = 0;
    return sudoku_count(grid, 2, &count, NULL) == SUDOKU_OK && count == 1;
}

static void givens_are_on_the_pattern(void) {
    uint8_t pattern[81], grid[81];
    sudoku_text_error error;
    EXPECT(sudoku_parse_pattern(HEART, 80, 9, pattern, &error) == SUDOKU_BAD_TEXT);
    EXPECT(strstr(error.cause, "80 cells"));
    EXPECT(sudoku_parse_pattern(HEART, 81, 9, NULL, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_parse_pattern(HEART, 81, UINT32_MAX, pattern, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_parse_pattern(HEART, 81, 9, pattern, NULL) == SUDOKU_OK);

    sudoku_order order = SUDOKU_ORDER_INIT;
    order.pattern = pattern;
    EXPECT(sudoku_generate(grid, &order, 1, 0, NULL) == SUDOKU_OK && is_proper(grid));
    for (int i = 0; i < 81; i++) EXPECT((grid[i] != 0) == (HEART[i] == 'X'));

    const char *reason = NULL;
    order.pattern = (const uint8_t *)HEART;
    EXPECT(sudoku_check_order(&order, &reason) == SUDOKU_BAD_ARGUMENT && strstr(reason, "not characters"));
}

typedef struct {
    int count, limit;
    uint8_t last[81];
} tally;

static bool note(void *data, const uint8_t *puzzle) {
    tally *seen = data;
    EXPECT(is_proper(puzzle) && memcmp(seen->last, puzzle, 81) < 0);
    memcpy(seen->last, puzzle, 81);
    return ++seen->count != seen->limit;
}

static void neighbors_come_in_order(void) {
    uint8_t grid[81];
    fill(grid, REFERENCE);
    tally all = {0}, minimal = {0}, two = {.limit = 2};
    EXPECT(sudoku_neighbors(grid, 1, 1, false, note, &all, NULL) == SUDOKU_OK);
    EXPECT(sudoku_neighbors(grid, 1, 1, true, note, &minimal, NULL) == SUDOKU_OK);
    EXPECT(sudoku_neighbors(grid, 1, 1, false, note, &two, NULL) == SUDOKU_OK);
    EXPECT(all.count > minimal.count && minimal.count > 2 && two.count == 2);
    EXPECT(sudoku_neighbors(grid, 3, 1, false, note, &all, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_neighbors(grid, 1, 4, false, note, &all, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_neighbors(grid, 1, 1, false, NULL, NULL, NULL) == SUDOKU_BAD_ARGUMENT);
}

static void automorphisms_are_counted(void) {
    uint8_t grid[81] = {0};
    uint64_t count = 0;
    EXPECT(sudoku_automorphisms(grid, &count) == SUDOKU_OK && count == UINT64_C(1218998108160));
    EXPECT(sudoku_automorphisms(grid, NULL) == SUDOKU_BAD_ARGUMENT);
    grid[0] = grid[1] = 1;
    EXPECT(sudoku_automorphisms(grid, &count) == SUDOKU_CONFLICT);
}

int main(void) {
    givens_are_on_the_pattern();
    neighbors_come_in_order();
    automorphisms_are_counted();
    return 0;
}
