/* Other sizes and shapes through the C interface. */
#include <string.h>
#include <sudoku.h>

#include "expect.h"

static sudoku_shape *boxes(uint32_t width, uint32_t height, sudoku_shape_rules rules) {
    sudoku_shape *shape = NULL;
    EXPECT(sudoku_shape_new(width, height, rules, &shape, NULL) == SUDOKU_OK);
    return shape;
}

static sudoku_status jigsaw(const char *map, sudoku_shape **shape, sudoku_shape_error *error) {
    return sudoku_shape_new_jigsaw((const uint8_t *)map, strlen(map), 0, shape, error);
}

static bool tally_to_300(void *calls, const uint8_t *solution) {
    EXPECT(memchr(solution, 0, 16) == NULL);
    return ++*(int *)calls < 300;
}

static bool refuse(void *user_data, uint64_t done, uint64_t total) {
    (void)user_data, (void)done, (void)total;
    return false;
}

static void shapes_describe_themselves(void) {
    sudoku_shape *shape = boxes(3, 2, SUDOKU_SHAPE_DIAGONALS);
    EXPECT(sudoku_shape_size(shape) == 6 && sudoku_shape_has_diagonals(shape));
    EXPECT(sudoku_shape_box_width(shape) == 3 && sudoku_shape_box_height(shape) == 2);
    EXPECT(sudoku_shape_regions(shape)[35] == 5);
    sudoku_shape_free(shape);

    EXPECT(jigsaw("aaabcabbcddbccdd", &shape, NULL) == SUDOKU_OK);
    EXPECT(sudoku_shape_size(shape) == 4 && !sudoku_shape_has_diagonals(shape));
    EXPECT(sudoku_shape_box_width(shape) == 0 && sudoku_shape_regions(shape)[4] == 2);
    sudoku_shape_free(shape);

    EXPECT(sudoku_shape_size(NULL) == 0 && sudoku_shape_regions(NULL) == NULL);
    EXPECT(sudoku_shape_box_height(NULL) == 0 && !sudoku_shape_has_diagonals(NULL));
    sudoku_shape_free(NULL);
}

static void bad_shapes_say_why(void) {
    sudoku_shape *shape = NULL;
    sudoku_shape_error error;
    EXPECT(sudoku_shape_new(6, 5, 0, &shape, &error) == SUDOKU_BAD_ARGUMENT);
    EXPECT(strstr(error.cause, "6x5"));
    EXPECT(sudoku_shape_new(0x80000002u, 2, 0, &shape, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_shape_new(2, 2, 2, &shape, &error) == SUDOKU_BAD_ARGUMENT);
    EXPECT(strstr(error.cause, "flag"));
    EXPECT(sudoku_shape_new(2, 2, 0, NULL, &error) == SUDOKU_BAD_ARGUMENT);
    EXPECT(strstr(error.cause, "NULL"));
    EXPECT(jigsaw("aabbaabbccddcccd", &shape, &error) == SUDOKU_BAD_ARGUMENT);
    EXPECT(strstr(error.cause, "r3c1 has 5 cells"));
    EXPECT(jigsaw("aab", &shape, &error) == SUDOKU_BAD_ARGUMENT);
    EXPECT(strstr(error.cause, "3 cells"));
    EXPECT(sudoku_shape_new_jigsaw(NULL, 16, 0, &shape, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(shape == NULL);
}

static void failures_leave_the_cells_alone(void) {
    sudoku_shape *shape = boxes(2, 2, SUDOKU_SHAPE_DIAGONALS);
    uint8_t cells[16] = {0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 3}, before[16];
    sudoku_conflict clash;
    EXPECT(sudoku_shape_check(shape, cells, &clash) == SUDOKU_CONFLICT);
    EXPECT(clash.first == 3 && clash.second == 12 && clash.digit == 3);
    EXPECT(clash.house.kind == SUDOKU_HOUSE_DIAGONAL && clash.house.index == 1);
    EXPECT(sudoku_shape_solve(shape, cells, NULL) == SUDOKU_CONFLICT);
    cells[12] = 5;
    EXPECT(sudoku_shape_solve(shape, cells, NULL) == SUDOKU_BAD_CELL);

    /* The top right cell has to hold 3, but its column does. */
    const uint8_t stuck[16] = {1, 2, 4, 0, 0, 0, 0, 0, 0, 0, 0, 3};
    uint64_t count = 7;
    memcpy(cells, stuck, 16);
    memcpy(before, cells, 16);
    EXPECT(sudoku_shape_check(shape, cells, NULL) == SUDOKU_OK);
    EXPECT(sudoku_shape_solve(shape, cells, NULL) == SUDOKU_NO_SOLUTION);
    EXPECT(sudoku_shape_count(shape, cells, 0, &count, NULL) == SUDOKU_BAD_ARGUMENT && count == 7);
    EXPECT(sudoku_shape_count(shape, cells, 2, &count, NULL) == SUDOKU_OK && count == 0);

    EXPECT(sudoku_shape_check(NULL, cells, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_shape_solve(shape, NULL, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_shape_count(shape, cells, 2, NULL, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_shape_enumerate(shape, cells, NULL, NULL, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_shape_generate(shape, NULL, cells, 0, 0, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(memcmp(cells, before, 16) == 0);
    sudoku_shape_free(shape);
}

static void solutions_are_counted_and_listed(void) {
    sudoku_shape *shape = boxes(2, 2, 0);
    const uint8_t empty[16] = {0};
    uint64_t count;
    int calls = 0;
    EXPECT(sudoku_shape_count(shape, empty, 1000, &count, NULL) == SUDOKU_OK && count == 288);
    EXPECT(sudoku_shape_enumerate(shape, empty, tally_to_300, &calls, NULL) == SUDOKU_OK);
    EXPECT(calls == 288);
    EXPECT(sudoku_shape_enumerate(shape, empty, tally_to_300, &calls, NULL) == SUDOKU_OK);
    EXPECT(calls == 300);
    sudoku_shape_free(shape);
}

static void puzzles_are_made_and_solved(void) {
    sudoku_shape *shape = boxes(4, 3, 0);
    uint8_t puzzle[144], again[144], solution[144];
    uint64_t count;
    EXPECT(sudoku_shape_generate(shape, puzzle, solution, 1, 2, NULL) == SUDOKU_OK);
    EXPECT(sudoku_shape_generate(shape, again, NULL, 1, 2, NULL) == SUDOKU_OK);
    EXPECT(memcmp(puzzle, again, 144) == 0 && memchr(puzzle, 0, 144));
    EXPECT(sudoku_shape_count(shape, puzzle, 2, &count, NULL) == SUDOKU_OK && count == 1);
    EXPECT(sudoku_shape_solve(shape, puzzle, NULL) == SUDOKU_OK);
    EXPECT(memcmp(puzzle, solution, 144) == 0);
    sudoku_shape_free(shape);

    shape = boxes(3, 3, 0);
    fill(puzzle, REFERENCE);
    fill(solution, REFERENCE_SOLUTION);
    EXPECT(sudoku_shape_solve(shape, puzzle, NULL) == SUDOKU_OK);
    EXPECT(memcmp(puzzle, solution, 81) == 0);
    sudoku_shape_free(shape);
}

static void long_work_stops(void) {
    sudoku_shape *shape = boxes(5, 5, 0);
    uint8_t cells[SUDOKU_SHAPE_MAX_CELLS] = {1};
    uint64_t count = 7;
    sudoku_options timed = SUDOKU_OPTIONS_INIT, refusing = SUDOKU_OPTIONS_INIT;
    timed.timeout_ms = 10;
    refusing.progress = refuse;
    EXPECT(sudoku_shape_count(shape, cells, UINT64_MAX, &count, &timed) == SUDOKU_CANCELLED);
    EXPECT(sudoku_shape_solve(shape, cells, &refusing) == SUDOKU_CANCELLED);
    EXPECT(sudoku_shape_generate(shape, cells, NULL, 0, 0, &refusing) == SUDOKU_CANCELLED);
    EXPECT(count == 7 && cells[0] == 1 && cells[1] == 0);
    sudoku_shape_free(shape);
}

/* A 4x4 has 288 solutions. In 24 no knight's move joins equal digits, and in 48 three cells rise. */
static void constraints_are_kept_and_obeyed(void) {
    const char *texts[] = {"anti-knight", "{\"type\":\"thermometer\",\"cells\":[\"r1c3\",\"r1c2\",\"r1c1\"]}",
                           "thermometer r1c1 r5c1", "killer"};
    const uint64_t counts[] = {24, 48};
    const uint8_t clashing[2][16] = {{1, [6] = 1}, {1, 2}};
    sudoku_shape *base = boxes(2, 2, 0), *shape = NULL;
    sudoku_shape_error error;
    for (int i = 0; i < 2; i++) {
        const uint8_t empty[16] = {0};
        uint64_t count;
        sudoku_conflict conflict;
        char json[64];
        EXPECT(sudoku_shape_with_constraints(base, &texts[i], 1, &shape, NULL) == SUDOKU_OK);
        EXPECT(sudoku_shape_count(shape, empty, 1000, &count, NULL) == SUDOKU_OK && count == counts[i]);
        EXPECT(sudoku_shape_check(shape, clashing[i], &conflict) == SUDOKU_CONFLICT);
        EXPECT(conflict.first == 0 && conflict.house.kind == SUDOKU_HOUSE_NONE);
        EXPECT(sudoku_shape_constraint_count(shape) == 1);
        EXPECT(sudoku_shape_format_constraint(shape, 0, json, sizeof json, NULL) == SUDOKU_OK);
        EXPECT(strcmp(json, i ? texts[1] : "{\"type\":\"anti-knight\"}") == 0);
        EXPECT(sudoku_shape_format_constraint(shape, 1, json, sizeof json, NULL) == SUDOKU_BAD_ARGUMENT);
        sudoku_shape_free(shape);
    }
    EXPECT(sudoku_shape_with_constraints(base, &texts[2], 1, &shape, &error) == SUDOKU_BAD_ARGUMENT);
    EXPECT(strstr(error.cause, "r5c1, which is off the 4x4 board"));
    EXPECT(sudoku_shape_with_constraints(base, &texts[3], 1, &shape, &error) == SUDOKU_BAD_ARGUMENT);
    EXPECT(strstr(error.cause, "killer"));
    EXPECT(sudoku_shape_with_constraints(base, NULL, 1, &shape, NULL) == SUDOKU_BAD_ARGUMENT);
    sudoku_shape_free(base);
}

static void cages_are_given_cell_by_cell(void) {
    const char *texts[] = {"odd r4c4", "cage r1c1 r1c2 sum=3", "cage r1c2 r2c2 r2c3"};
    const uint16_t expected_cages[16] = {1, 1, 0, 0, 0, 2, 2}, expected_sums[16] = {3, 3};
    uint16_t cages[16], sums[16];
    sudoku_shape *base, *shape;
    EXPECT(sudoku_shape_new(2, 2, 0, &base, NULL) == SUDOKU_OK);
    EXPECT(sudoku_shape_with_constraints(base, texts, 3, &shape, NULL) == SUDOKU_OK);
    EXPECT(sudoku_shape_cages(shape, cages, sums) == SUDOKU_OK);
    EXPECT(memcmp(cages, expected_cages, sizeof cages) == 0 && memcmp(sums, expected_sums, sizeof sums) == 0);
    sudoku_shape_free(shape);
    sudoku_shape_free(base);
}

int main(void) {
    cages_are_given_cell_by_cell();
    shapes_describe_themselves();
    bad_shapes_say_why();
    failures_leave_the_cells_alone();
    solutions_are_counted_and_listed();
    puzzles_are_made_and_solved();
    long_work_stops();
    constraints_are_kept_and_obeyed();
    return 0;
}
