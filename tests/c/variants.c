/* Constraints, boards without regions, conflicts and batches of boards through the C interface. */
#include <string.h>
#include <sudoku.h>

#include "expect.h"

/* A 4x4 board with one constraint. */
static sudoku_shape *small_with(const char *constraint) {
    sudoku_shape *base = NULL, *shape = NULL;
    EXPECT(sudoku_shape_new(2, 2, 0, &base, NULL) == SUDOKU_OK);
    EXPECT(sudoku_shape_with_constraints(base, &constraint, 1, &shape, NULL) == SUDOKU_OK);
    sudoku_shape_free(base);
    return shape;
}

static void a_broken_cage_is_named(void) {
    sudoku_shape *shape = small_with("cage r1c1 r1c2 r2c1 sum=6");
    const uint8_t cells[16] = {1, 2, 0, 0, 4, 0, 0, 4};
    sudoku_conflict first;
    EXPECT(sudoku_shape_check(shape, cells, &first) == SUDOKU_CONFLICT);
    EXPECT(first.first == 0 && first.second == 4 && first.house.kind == SUDOKU_HOUSE_NONE);

    sudoku_conflicts *all = NULL;
    EXPECT(sudoku_find_conflicts(shape, cells, &all) == SUDOKU_OK);
    sudoku_shape_free(shape);
    EXPECT(sudoku_conflicts_count(all) == 2 && sudoku_conflicts_get(all, 2) == NULL);
    const sudoku_conflict_details *cage = sudoku_conflicts_get(all, 0);
    EXPECT(cage->cell_count == 3 && cage->cells[1] == 1 && cage->constraint == 0);
    EXPECT(strcmp(cage->message, "r1c1, r1c2 and r2c1 break the cage rule") == 0);
    const sudoku_conflict_details *row = sudoku_conflicts_get(all, 1);
    EXPECT(row->house.kind == SUDOKU_HOUSE_ROW && row->house.index == 1 && row->digit == 4);
    EXPECT(row->cell_count == 2 && row->cells[1] == 7 && row->constraint == SIZE_MAX);
    sudoku_conflicts_free(all);
}

static size_t conflicts_of(const uint8_t grid[81]) {
    sudoku_conflicts *all = NULL;
    EXPECT(sudoku_find_conflicts(NULL, grid, &all) == SUDOKU_OK);
    size_t count = sudoku_conflicts_count(all);
    sudoku_conflicts_free(all);
    return count;
}

static void a_grid_has_a_conflict_for_each_pair(void) {
    uint8_t grid[81];
    fill(grid, REFERENCE);
    EXPECT(conflicts_of(grid) == 0);
    memset(grid, 1, sizeof grid);
    EXPECT(conflicts_of(grid) == 81 * 20 / 2);

    sudoku_conflicts *all = NULL;
    EXPECT(sudoku_find_conflicts(NULL, grid, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_find_conflicts(NULL, NULL, &all) == SUDOKU_BAD_ARGUMENT);
    grid[80] = 10;
    EXPECT(sudoku_find_conflicts(NULL, grid, &all) == SUDOKU_BAD_CELL && all == NULL);
    EXPECT(sudoku_conflicts_count(NULL) == 0 && sudoku_conflicts_get(NULL, 0) == NULL);
    sudoku_conflicts_free(NULL);
}

static void a_senseless_rule_is_refused(void) {
    const char *cage = "{\"type\":\"cage\",\"cells\":[\"r1c1\",\"r1c10\"],\"sum\":3}";
    sudoku_shape *shape = NULL;
    sudoku_shape_error error;
    EXPECT(sudoku_shape_with_constraints(NULL, &cage, 1, &shape, &error) == SUDOKU_BAD_ARGUMENT);
    EXPECT(strcmp(error.cause, "the cage at r1c1 has r1c10, which is off the 9x9 board") == 0);
}

static void a_board_may_have_no_regions(void) {
    uint8_t regions[16];
    memset(regions, SUDOKU_NO_REGION, sizeof regions);
    sudoku_shape *shape = NULL;
    EXPECT(sudoku_shape_from_regions(regions, 16, 0, &shape, NULL) == SUDOKU_OK);
    EXPECT(memcmp(sudoku_shape_regions(shape), regions, 16) == 0);
    const uint8_t cells[16] = {1, 0, 0, 0, 0, 1};
    EXPECT(sudoku_shape_check(shape, cells, NULL) == SUDOKU_OK);
    const uint8_t empty[16] = {0};
    uint64_t latin_squares = 0;
    EXPECT(sudoku_shape_count(shape, empty, 1000, &latin_squares, NULL) == SUDOKU_OK && latin_squares == 576);
    sudoku_shape_free(shape);
    regions[0] = 0;
    EXPECT(sudoku_shape_from_regions(regions, 16, 0, &shape, NULL) == SUDOKU_BAD_ARGUMENT);
}

static void true_candidates_obey_a_cage(void) {
    sudoku_shape *shape = small_with("cage r1c1 r1c2 sum=3");
    uint8_t cells[16] = {0};
    uint16_t marks[16];
    EXPECT(sudoku_shape_true_candidates(shape, cells, marks, NULL) == SUDOKU_OK);
    EXPECT(marks[0] == 0x3 && marks[2] == 0xC && marks[15] == 0xF);
    EXPECT(sudoku_shape_true_candidates(shape, cells, NULL, NULL) == SUDOKU_BAD_ARGUMENT);
    cells[2] = 1;
    EXPECT(sudoku_shape_true_candidates(shape, cells, marks, NULL) == SUDOKU_NO_SOLUTION && marks[0] == 0x3);
    sudoku_shape_free(shape);
}

static void each_board_of_a_batch_has_its_own_rules_and_status(void) {
    sudoku_shape *killer = small_with("cage r1c1 r1c2 sum=3"), *classic = NULL;
    EXPECT(sudoku_shape_new(3, 3, 0, &classic, NULL) == SUDOKU_OK);
    uint8_t open[16] = {0}, bad[16] = {5}, broken[16] = {4}, grid[81], solution[81];
    fill(grid, REFERENCE);
    fill(solution, REFERENCE_SOLUTION);
    const sudoku_board boards[] = {{killer, open}, {killer, bad}, {NULL, open}, {classic, grid}, {killer, broken}};
    const sudoku_status expected[] = {SUDOKU_OK, SUDOKU_BAD_CELL, SUDOKU_BAD_ARGUMENT, SUDOKU_OK, SUDOKU_CONFLICT};
    sudoku_status statuses[5];

    uint64_t counts[5];
    EXPECT(sudoku_shape_count_batch(boards, 5, 100, statuses, counts, NULL) == SUDOKU_BAD_CELL);
    EXPECT(memcmp(statuses, expected, sizeof expected) == 0);
    EXPECT(counts[0] == 288 / 6 && counts[1] == 0 && counts[3] == 1 && open[0] == 0);
    EXPECT(sudoku_shape_count_batch(boards, 1, 0, NULL, counts, NULL) == SUDOKU_BAD_ARGUMENT);

    uint8_t unique[5];
    EXPECT(sudoku_shape_solve_batch(boards, 5, statuses, unique, NULL) == SUDOKU_BAD_CELL);
    EXPECT(memcmp(statuses, expected, sizeof expected) == 0 && memcmp(unique, "\0\0\0\1\0", 5) == 0);
    EXPECT(open[0] + open[1] == 3 && broken[1] == 0 && memcmp(grid, solution, 81) == 0);
    EXPECT(sudoku_shape_solve_batch(NULL, 0, NULL, NULL, NULL) == SUDOKU_OK);
    EXPECT(sudoku_shape_solve_batch(NULL, 1, NULL, NULL, NULL) == SUDOKU_BAD_ARGUMENT);
    sudoku_shape_free(killer);
    sudoku_shape_free(classic);
}

int main(void) {
    a_broken_cage_is_named();
    a_grid_has_a_conflict_for_each_pair();
    a_senseless_rule_is_refused();
    a_board_may_have_no_regions();
    true_candidates_obey_a_cage();
    each_board_of_a_batch_has_its_own_rules_and_status();
    return 0;
}
