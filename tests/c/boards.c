/* Puzzles to order on any shape, variants, and the effort. */
#include <string.h>

#include "expect.h"
#include "sudoku.h"

static sudoku_shape *boxes(uint32_t width, uint32_t height) {
    sudoku_shape *shape;
    EXPECT(sudoku_shape_new(width, height, 0, &shape, NULL) == SUDOKU_OK);
    return shape;
}

static size_t cell_count(const sudoku_made *made) {
    return (size_t)sudoku_shape_size(made->shape) * sudoku_shape_size(made->shape);
}

static int givens(const sudoku_made *made) {
    int count = 0;
    for (size_t i = 0; i < cell_count(made); i++) count += made->givens[i] != 0;
    return count;
}

/* A puzzle whose solution and rating are checked against those that the other calls find. */
static sudoku_made *make(const sudoku_shape *shape, const sudoku_order *order, uint64_t index) {
    sudoku_made *made;
    uint8_t cells[SUDOKU_SHAPE_MAX_CELLS];
    uint64_t solutions;
    sudoku_rating rating;
    EXPECT(sudoku_generate_board(shape, order, 1, index, &made, NULL) == SUDOKU_OK);
    memcpy(cells, made->givens, cell_count(made));
    EXPECT(sudoku_shape_count(made->shape, cells, 2, &solutions, NULL) == SUDOKU_OK && solutions == 1);
    EXPECT(sudoku_shape_rate(made->shape, cells, &rating, NULL) == SUDOKU_OK);
    EXPECT(rating.er == made->rating->er && rating.techniques == made->rating->techniques);
    EXPECT(sudoku_shape_solve(made->shape, cells, NULL) == SUDOKU_OK);
    EXPECT(memcmp(cells, made->solution, cell_count(made)) == 0);
    return made;
}

static void a_beginners_grid_is_that_of_sudoku_generate(void) {
    uint8_t grid[81];
    sudoku_order order = SUDOKU_ORDER_INIT;
    order.level = SUDOKU_LEVEL_BEGINNER;
    sudoku_made *made = make(NULL, &order, 2);
    EXPECT(givens(made) >= 38 && givens(made) <= 45 && made->rating->level == SUDOKU_LEVEL_EASY);
    EXPECT(sudoku_generate(grid, &order, 1, 2, NULL) == SUDOKU_OK && memcmp(grid, made->givens, 81) == 0);
    EXPECT(strcmp(sudoku_level_name(SUDOKU_LEVEL_BEGINNER), "beginner") == 0);
    sudoku_made_free(made);
}

static void a_killer_jigsaw_has_its_cages_and_regions(void) {
    sudoku_shape *rows = boxes(7, 1);
    sudoku_order order = SUDOKU_ORDER_INIT;
    order.variants = SUDOKU_VARIANT_KILLER | SUDOKU_VARIANT_JIGSAW;
    order.level = SUDOKU_LEVEL_EASY;
    order.min_cage_size = 3;
    order.max_cage_size = 4;
    sudoku_made *made = make(rows, &order, 0);
    sudoku_shape_free(rows);
    EXPECT(givens(made) == 0 && made->rating->level == SUDOKU_LEVEL_EASY);
    EXPECT(sudoku_shape_box_width(made->shape) == 0);
    int caged = 0;
    for (size_t i = 0; i < sudoku_shape_constraint_count(made->shape); i++) {
        char json[200];
        int cells = 0;
        EXPECT(sudoku_shape_format_constraint(made->shape, i, json, sizeof json, NULL) == SUDOKU_OK);
        for (const char *rest = json; (rest = strstr(rest + 1, "\"r"));) cells++;
        EXPECT(cells == 3 || cells == 4);
        caged += cells;
    }
    EXPECT(caged == 49);
    sudoku_made_free(made);
}

static void a_large_board_has_no_rating(void) {
    sudoku_shape *shape = boxes(5, 4);
    sudoku_made *made;
    sudoku_order order = SUDOKU_ORDER_INIT;
    order.level = SUDOKU_LEVEL_EASY;
    order.min_givens = order.max_givens = 300;
    EXPECT(sudoku_generate_board(shape, &order, 1, 0, &made, NULL) == SUDOKU_OK);
    EXPECT(!made->rating && givens(made) == 300);
    sudoku_made_free(made);
    sudoku_shape_free(shape);
}

static void a_batch_is_the_single_calls(void) {
    enum { COUNT = 5 };
    sudoku_shape *shape = boxes(3, 2);
    sudoku_made *made[COUNT];
    sudoku_status statuses[COUNT];
    sudoku_order order = SUDOKU_ORDER_INIT;
    order.variants = SUDOKU_VARIANT_THERMO;
    EXPECT(sudoku_generate_board_batch(shape, COUNT, &order, 1, 7, statuses, made, NULL) == SUDOKU_OK);
    for (uint64_t i = 0; i < COUNT; i++) {
        sudoku_made *single = make(shape, &order, 7 + i);
        EXPECT(statuses[i] == SUDOKU_OK && memcmp(single->solution, made[i]->solution, 36) == 0);
        sudoku_made_free(single);
        sudoku_made_free(made[i]);
    }
    order.variants = SUDOKU_VARIANT_WINDOKU;
    EXPECT(sudoku_generate_board_batch(shape, COUNT, &order, 1, 0, NULL, made, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(!made[0] && !made[COUNT - 1]);
    sudoku_shape_free(shape);
}

static void expect_refused(const sudoku_shape *shape, const sudoku_order *order, const char *words) {
    const char *cause = "";
    sudoku_made *made = NULL;
    EXPECT(sudoku_shape_check_order(shape, order, &cause) == SUDOKU_BAD_ARGUMENT && strstr(cause, words));
    EXPECT(sudoku_generate_board(shape, order, 1, 0, &made, NULL) == SUDOKU_BAD_ARGUMENT && !made);
}

static void failures_are_told_apart(void) {
    sudoku_shape *shape = boxes(2, 2);
    sudoku_made *made[2];
    sudoku_status statuses[2];
    uint8_t grid[81] = {0};
    sudoku_order order = SUDOKU_ORDER_INIT;
    order.variants = SUDOKU_VARIANT_ANTI_KING;
    EXPECT(sudoku_shape_check_order(shape, &order, NULL) == SUDOKU_OK);
    EXPECT(sudoku_generate_board(shape, &order, 1, 0, made, NULL) == SUDOKU_NO_SOLUTION);
    EXPECT(sudoku_generate_board(shape, &order, 1, 0, NULL, NULL) == SUDOKU_BAD_ARGUMENT);
    /* A bare grid would lose the rule. */
    EXPECT(sudoku_generate(grid, &order, 1, 0, NULL) == SUDOKU_BAD_ARGUMENT);

    order.variants = 0;
    order.level = SUDOKU_LEVEL_EXPERT;
    order.attempts = 50;
    EXPECT(sudoku_generate_board_batch(shape, 2, &order, 1, 0, statuses, made, NULL) == SUDOKU_LIMIT);
    EXPECT(statuses[1] == SUDOKU_LIMIT && !made[1]);

    order.solution = grid;
    expect_refused(shape, &order, "9x9");
    order.solution = NULL;
    order.max_cage_size = 3;
    expect_refused(shape, &order, "killer");
    order.variants = SUDOKU_VARIANT_THERMO << 1;
    expect_refused(shape, &order, "SUDOKU_VARIANT");
    sudoku_shape_free(shape);
}

static void the_effort_is_the_same_from_each_call(void) {
    uint8_t grids[3][81] = {{0}};
    uint32_t effort = 0, efforts[3] = {7, 7, 7};
    sudoku_status statuses[3];
    fill(grids[0], REFERENCE);
    fill(grids[1], REFERENCE_SOLUTION);
    EXPECT(sudoku_effort_batch(grids[0], 3, statuses, efforts, NULL) == SUDOKU_MULTIPLE);
    EXPECT(efforts[0] > 7 && efforts[1] == 0 && efforts[2] == 7 && statuses[1] == SUDOKU_OK);
    EXPECT(sudoku_shape_effort(NULL, grids[0], &effort, NULL) == SUDOKU_OK && effort == efforts[0]);
    sudoku_request request = SUDOKU_REQUEST_INIT;
    request.givens = grids[1];
    EXPECT(sudoku_request_effort(&request, &effort, NULL) == SUDOKU_OK && effort == 0);
    EXPECT(sudoku_request_effort(&request, NULL, NULL) == SUDOKU_BAD_ARGUMENT);
}

#define NAMED(variant, name) EXPECT(strcmp(sudoku_variant_name(variant), name) == 0)

static void each_constant_names_its_variant(void) {
    NAMED(SUDOKU_VARIANT_KILLER, "killer");
    NAMED(SUDOKU_VARIANT_JIGSAW, "jigsaw");
    NAMED(SUDOKU_VARIANT_DIAGONAL, "diagonal");
    NAMED(SUDOKU_VARIANT_ANTI_KNIGHT, "anti-knight");
    NAMED(SUDOKU_VARIANT_ANTI_KING, "anti-king");
    NAMED(SUDOKU_VARIANT_WINDOKU, "windoku");
    NAMED(SUDOKU_VARIANT_NON_CONSECUTIVE, "non-consecutive");
    NAMED(SUDOKU_VARIANT_KROPKI, "kropki");
    NAMED(SUDOKU_VARIANT_ODD_EVEN, "odd-even");
    NAMED(SUDOKU_VARIANT_THERMO, "thermo");
    NAMED(0, "unknown");
    NAMED(SUDOKU_VARIANT_KILLER | SUDOKU_VARIANT_JIGSAW, "unknown");
}

int main(void) {
    a_beginners_grid_is_that_of_sudoku_generate();
    a_killer_jigsaw_has_its_cages_and_regions();
    a_large_board_has_no_rating();
    a_batch_is_the_single_calls();
    failures_are_told_apart();
    the_effort_is_the_same_from_each_call();
    each_constant_names_its_variant();
    return 0;
}
