/* Solving, counting and checking through the C interface. */
#include <string.h>

#include <sudoku.h>

#include "expect.h"

#define UNSOLVABLE "87463.251195247836263581479342718695758396142916.54783431865927629473518587129364"
#define FIVE_SOLUTIONS "6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5."
#define SMALLEST_OF_FIVE "615273498429185736738946512247398165356421879981657243563814927172569384894732651"
/* Its plain walk takes more than 2^32 retries. */
#define ENDLESS "...2....13........46..................8...1..............127....9.......68......."

static bool holds(const uint8_t grid[81], const char *text) {
    uint8_t expected[81];
    fill(expected, text);
    return memcmp(grid, expected, 81) == 0;
}

static void solves_the_reference(void) {
    uint8_t grid[81];
    uint64_t number = 0;
    fill(grid, REFERENCE);
    EXPECT(sudoku_count(grid, 2, &number, NULL) == SUDOKU_OK && number == 1);
    EXPECT(sudoku_retries(grid, 258, &number, NULL) == SUDOKU_OK && number == 258);
    EXPECT(sudoku_retries(grid, 257, &number, NULL) == SUDOKU_LIMIT && number == 258);
    EXPECT(sudoku_solve(grid, &number) == SUDOKU_OK && number == 258 && holds(grid, REFERENCE_SOLUTION));
    fill(grid, REFERENCE);
    EXPECT(sudoku_solve(grid, NULL) == SUDOKU_OK && holds(grid, REFERENCE_SOLUTION));
    fill(grid, REFERENCE);
    EXPECT(sudoku_solve_any(grid) == SUDOKU_OK && holds(grid, REFERENCE_SOLUTION));
}

static void solves_when_the_retries_are_too_many(void) {
    uint8_t grid[81], smallest[81];
    uint64_t retries = 0;
    fill(grid, ENDLESS);
    fill(smallest, ENDLESS);
    EXPECT(sudoku_solve(grid, &retries) == SUDOKU_OK && retries == SUDOKU_RETRIES_TOO_MANY);
    EXPECT(sudoku_solve(smallest, NULL) == SUDOKU_OK && memcmp(grid, smallest, 81) == 0);
}

static void expect_refused(const uint8_t bad[81], sudoku_status status) {
    uint8_t grid[81];
    uint64_t number = 7;
    memcpy(grid, bad, 81);
    EXPECT(sudoku_solve(grid, &number) == status && number == 0);
    EXPECT(sudoku_solve(grid, NULL) == status);
    EXPECT(sudoku_solve_any(grid) == status);
    EXPECT(sudoku_retries(grid, 1000, &number, NULL) == status);
    EXPECT(sudoku_count(grid, 2, &number, NULL) == (status == SUDOKU_NO_SOLUTION ? SUDOKU_OK : status));
    EXPECT(number == 0 && memcmp(grid, bad, 81) == 0);
}

static void refuses_bad_input(void) {
    uint8_t grid[81];
    uint64_t number = 7;
    for (int cell = 0; cell < 81; cell++) {
        fill(grid, REFERENCE);
        grid[cell] = (uint8_t)(10 + 3 * cell);
        expect_refused(grid, SUDOKU_BAD_CELL);
    }
    fill(grid, UNSOLVABLE);
    expect_refused(grid, SUDOKU_NO_SOLUTION);
    fill(grid, REFERENCE);
    EXPECT(sudoku_count(grid, 0, &number, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_count(grid, 2, NULL, NULL) == SUDOKU_BAD_ARGUMENT);
    grid[0] = 9;
    expect_refused(grid, SUDOKU_CONFLICT);
    EXPECT(sudoku_solve(NULL, &number) == SUDOKU_BAD_ARGUMENT && number == 0);
    EXPECT(sudoku_solve_any(NULL) == SUDOKU_BAD_ARGUMENT);
}

static void checks_the_rules(void) {
    uint8_t grid[81];
    uint16_t marks[81];
    sudoku_conflict clash;
    fill(grid, REFERENCE);
    EXPECT(sudoku_check(grid, NULL) == SUDOKU_OK);
    EXPECT(sudoku_candidates(grid, marks) == SUDOKU_OK && marks[0] == 0x12 && marks[2] == 0x01);
    EXPECT(sudoku_check_move(grid, 0, 2, NULL) == SUDOKU_OK);
    EXPECT(sudoku_check_move(grid, 81, 2, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_check_move(grid, 0, 258, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_check_move(grid, 0, 4, &clash) == SUDOKU_CONFLICT);
    EXPECT(clash.first == 10 && clash.second == 0 && clash.house.kind == SUDOKU_HOUSE_BOX);
    grid[0] = 9;
    EXPECT(sudoku_check(grid, &clash) == SUDOKU_CONFLICT && clash.digit == 9);
    EXPECT(clash.first == 0 && clash.second == 6 && clash.house.kind == SUDOKU_HOUSE_ROW);
}

static bool refuse(void *calls, uint64_t done, uint64_t total) {
    ++*(int *)calls;
    EXPECT(done <= total);
    return false;
}

static void solves_a_batch(void) {
    uint8_t grids[4][81], unique[4];
    uint64_t counts[4];
    sudoku_status statuses[4];
    int calls = 0;
    sudoku_options cancel = SUDOKU_OPTIONS_INIT;
    cancel.progress = refuse;
    cancel.user_data = &calls;
    fill(grids[0], REFERENCE);
    fill(grids[1], UNSOLVABLE);
    fill(grids[2], FIVE_SOLUTIONS);
    memset(grids[3], '5', 81);

    EXPECT(sudoku_solve_batch(grids[0], 4, statuses, unique, &cancel) == SUDOKU_CANCELLED && calls == 1);
    EXPECT(statuses[0] == SUDOKU_CANCELLED && unique[0] == 0 && holds(grids[0], REFERENCE));
    EXPECT(sudoku_count_batch(grids[0], 4, 9, statuses, counts, NULL) == SUDOKU_BAD_CELL);
    EXPECT(statuses[1] == SUDOKU_OK && counts[0] == 1 && counts[1] == 0 && counts[2] == 5);
    EXPECT(sudoku_solve_batch(grids[0], 4, statuses, unique, NULL) == SUDOKU_NO_SOLUTION);
    EXPECT(statuses[0] == SUDOKU_OK && unique[0] == 1 && holds(grids[0], REFERENCE_SOLUTION));
    EXPECT(statuses[1] == SUDOKU_NO_SOLUTION && unique[1] == 0 && holds(grids[1], UNSOLVABLE));
    EXPECT(statuses[2] == SUDOKU_OK && unique[2] == 0 && holds(grids[2], SMALLEST_OF_FIVE));
    EXPECT(statuses[3] == SUDOKU_BAD_CELL && grids[3][80] == '5');
    EXPECT(sudoku_solve_batch(NULL, 0, NULL, NULL, NULL) == SUDOKU_OK);
    EXPECT(sudoku_solve_batch(NULL, 1, NULL, NULL, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_solve_batch(grids[0], SIZE_MAX / 2, NULL, NULL, NULL) == SUDOKU_BAD_ARGUMENT);
}

static bool count_to_three(void *seen, const uint8_t *solution) {
    EXPECT(sudoku_check(solution, NULL) == SUDOKU_OK && !memchr(solution, 0, 81));
    return ++*(int *)seen != 3;
}

static void lists_solutions(void) {
    uint8_t grid[81], solutions[6][81];
    uint16_t marks[81], met[81] = {0};
    uint64_t count;
    size_t stored;
    int seen = 0;
    fill(grid, FIVE_SOLUTIONS);
    EXPECT(sudoku_enumerate(grid, count_to_three, &seen, NULL) == SUDOKU_OK && seen == 3);
    EXPECT(sudoku_enumerate(grid, NULL, NULL, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_solutions(grid, solutions[0], 4, &stored, NULL) == SUDOKU_LIMIT && stored == 4);
    EXPECT(sudoku_solutions(grid, solutions[0], 5, &stored, NULL) == SUDOKU_OK && stored == 5);
    for (int i = 0; i < 5 * 81; i++) met[i % 81] |= (uint16_t)(1 << (solutions[i / 81][i % 81] - 1));
    EXPECT(sudoku_true_candidates(grid, marks, NULL) == SUDOKU_OK && !memcmp(marks, met, sizeof met));

    EXPECT(sudoku_enumerate_marks(marks, count_to_three, &seen, NULL) == SUDOKU_OK && seen == 3 + 5);
    EXPECT(sudoku_count_marks(marks, 9, &count, NULL) == SUDOKU_OK && count == 5);
    EXPECT(sudoku_solve_marks(marks, grid, NULL) == SUDOKU_OK && holds(grid, SMALLEST_OF_FIVE));
    marks[80] = 0;
    EXPECT(sudoku_solve_marks(marks, grid, NULL) == SUDOKU_NO_SOLUTION);
    marks[80] = 0x200;
    EXPECT(sudoku_solve_marks(marks, grid, NULL) == SUDOKU_BAD_CELL && holds(grid, SMALLEST_OF_FIVE));
}

static void names_things(void) {
    for (sudoku_status status = SUDOKU_OK; status <= SUDOKU_UNREAD_RULES; status++) {
        EXPECT(strcmp(sudoku_status_message(status), sudoku_status_message(-1)) != 0);
    }
    EXPECT(strchr(sudoku_version(), '.') && strstr("avx512 avx2 neon portable", sudoku_backend()));
}

int main(void) {
    solves_the_reference();
    solves_when_the_retries_are_too_many();
    refuses_bad_input();
    checks_the_rules();
    solves_a_batch();
    lists_solutions();
    names_things();
    return 0;
}
