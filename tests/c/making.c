/* Generating, minimising, shuffling and the canonical form. */
#include <string.h>

#include "expect.h"
#include "sudoku.h"

enum { COUNT = 70 }; /* more than one thread's share of the quickest jobs */

static bool is(const uint8_t grid[81], const char *text) {
    uint8_t expected[81];
    fill(expected, text);
    return memcmp(grid, expected, 81) == 0;
}

static int givens(const uint8_t grid[81]) {
    int count = 0;
    for (int i = 0; i < 81; i++) count += grid[i] != 0;
    return count;
}

static void seeds_give_what_they_always_gave(void) {
    uint8_t grid[81];
    EXPECT(sudoku_generate(grid, NULL, 1, 0, NULL) == SUDOKU_OK);
    EXPECT(is(grid, "....347....5...91..4....8.......76..16.39..........59...812......29...5...9...38."));
    EXPECT(sudoku_generate_full(grid, 1, 0) == SUDOKU_OK);
    EXPECT(is(grid, "921834765835672914746519823594287631167395248283461597658123479372948156419756382"));
    fill(grid, REFERENCE_SOLUTION);
    EXPECT(sudoku_minimize(grid, SUDOKU_SYMMETRY_NONE, 1, 0) == SUDOKU_OK);
    EXPECT(is(grid, ".......67.46...812.8...64.5...7593.....3....6..9..42...7..........4...8.21.98...."));
    fill(grid, REFERENCE);
    EXPECT(sudoku_shuffle(grid, 1, 0) == SUDOKU_OK);
    EXPECT(is(grid, ".....87...4..2..8...5..41.3...9.14...8......56..4....8...76..2.1...95.....8......"));
    EXPECT(sudoku_canonical(grid) == SUDOKU_OK);
    EXPECT(is(grid, "........1....23.4...56.7.....1..58...6..1....94..8...2.8.34....1..8...7.2.....1.."));
}

static void every_field_of_an_order_counts(void) {
    uint8_t grid[81], solution[81];
    sudoku_rating rating;
    sudoku_order order = SUDOKU_ORDER_INIT;
    fill(solution, REFERENCE_SOLUTION);
    order.solution = solution;
    order.level = SUDOKU_LEVEL_HARD;
    order.min_rating = 28;
    order.max_rating = 42;
    order.technique = SUDOKU_TECHNIQUE_POINTING;
    order.min_givens = 29;
    order.max_givens = 30;
    order.symmetry = SUDOKU_SYMMETRY_ROTATE180;
    EXPECT(sudoku_check_order(&order, NULL) == SUDOKU_OK);
    EXPECT(sudoku_generate(grid, &order, 2, 0, NULL) == SUDOKU_OK);
    EXPECT(givens(grid) >= 29 && givens(grid) <= 30);
    for (int i = 0; i < 81; i++) EXPECT(grid[i] == (grid[80 - i] ? solution[i] : 0));
    EXPECT(sudoku_rate(grid, &rating, NULL) == SUDOKU_OK);
    EXPECT(rating.er >= 28 && rating.er <= 42);
    EXPECT(rating.techniques >> SUDOKU_TECHNIQUE_POINTING & 1);
}

static void expect_refused(const sudoku_order *order, const char *words) {
    const char *reason = NULL;
    uint8_t grid[81];
    sudoku_status status = -1;
    fill(grid, REFERENCE);
    EXPECT(sudoku_check_order(order, &reason) == SUDOKU_BAD_ARGUMENT);
    EXPECT(strstr(reason, words) != NULL);
    EXPECT(sudoku_generate(grid, order, 0, 0, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_generate_batch(grid, 1, order, 0, 0, &status, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(is(grid, REFERENCE) && status == -1);
}

#define REFUSED(field, value, words)            \
    do {                                        \
        sudoku_order order = SUDOKU_ORDER_INIT; \
        order.field = value;                    \
        expect_refused(&order, words);          \
    } while (0)

static void a_refused_order_says_why(void) {
    REFUSED(max_givens, 16, "17");
    REFUSED(min_givens, 256 + 30, "81");
    REFUSED(min_rating, 256 + 42, "ratings");
    REFUSED(max_rating, 4, "no rating");
    REFUSED(level, 256 + SUDOKU_LEVEL_EASY, "level");
    REFUSED(technique, 99, "technique");
    REFUSED(symmetry, SUDOKU_SYMMETRY_FULL + 1, "symmetry");
    REFUSED(solution, (const uint8_t *)REFERENCE_SOLUTION, "characters");
    REFUSED(struct_size, 0, "SUDOKU_ORDER_INIT");
    REFUSED(struct_size, offsetof(sudoku_order, pattern) + 1, "SUDOKU_ORDER_INIT");
    REFUSED(reserved, 1, "field");
}

static void an_order_can_grow(void) {
    struct {
        sudoku_order known;
        uint64_t later;
    } newer = {SUDOKU_ORDER_INIT, 0};
    newer.known.struct_size = sizeof newer;
    EXPECT(sudoku_check_order(&newer.known, NULL) == SUDOKU_OK);
    newer.later = 1;
    expect_refused(&newer.known, "field");
}

static bool stop(void *user_data, uint64_t done, uint64_t total) {
    (void)done;
    *(uint64_t *)user_data = total;
    return false;
}

static void a_hopeless_order_ends(void) {
    uint8_t grids[2][81];
    uint64_t total = 0;
    sudoku_status statuses[2];
    sudoku_options options = SUDOKU_OPTIONS_INIT;
    sudoku_order order = SUDOKU_ORDER_INIT;
    fill(grids[0], REFERENCE);
    order.max_givens = 17;
    order.attempts = 40;
    EXPECT(sudoku_generate(grids[0], &order, 0, 0, NULL) == SUDOKU_LIMIT);
    EXPECT(sudoku_generate_batch(grids[0], 2, &order, 0, 0, statuses, NULL) == SUDOKU_LIMIT);
    EXPECT(statuses[0] == SUDOKU_LIMIT && statuses[1] == SUDOKU_LIMIT);
    order.attempts = UINT64_MAX;
    options.timeout_ms = 5;
    EXPECT(sudoku_generate_batch(grids[0], 2, &order, 0, 0, statuses, &options) == SUDOKU_CANCELLED);
    EXPECT(statuses[0] == SUDOKU_CANCELLED && statuses[1] == SUDOKU_CANCELLED);
    order.attempts = 0;
    options.timeout_ms = 0;
    options.progress = stop;
    options.user_data = &total;
    EXPECT(sudoku_generate(grids[0], &order, 0, 0, &options) == SUDOKU_CANCELLED);
    EXPECT(total == 100000 && is(grids[0], REFERENCE));
}

static void a_batch_is_the_single_calls(void) {
    static uint8_t batch[COUNT][81], single[COUNT][81];
    uint8_t minimal[COUNT];
    sudoku_status statuses[COUNT];
    sudoku_options options = SUDOKU_OPTIONS_INIT;
    sudoku_order order = SUDOKU_ORDER_INIT;
    options.threads = 3;
    order.symmetry = SUDOKU_SYMMETRY_MIRROR;
    EXPECT(sudoku_generate_batch(batch[0], COUNT, &order, 3, 9, NULL, &options) == SUDOKU_OK);
    for (int i = 0; i < COUNT; i++) EXPECT(sudoku_generate(single[i], &order, 3, 9 + i, NULL) == SUDOKU_OK);
    EXPECT(memcmp(batch, single, sizeof batch) == 0);

    /* Three bad grids, which each call must pass by. */
    memset(batch[2], 0, 81);
    memset(batch[5], '1', 81);
    memset(batch[66], 1, 81);
    memcpy(single, batch, sizeof batch);
    memset(minimal, 7, sizeof minimal);
    EXPECT(sudoku_is_minimal_batch(batch[0], COUNT, SUDOKU_SYMMETRY_NONE, statuses, minimal, &options) == SUDOKU_MULTIPLE);
    EXPECT(statuses[5] == SUDOKU_BAD_CELL && statuses[66] == SUDOKU_CONFLICT);
    for (int i = 0; i < COUNT; i++) {
        bool answer = false;
        EXPECT(sudoku_is_minimal(single[i], SUDOKU_SYMMETRY_NONE, &answer) == statuses[i]);
        EXPECT(minimal[i] == (statuses[i] == SUDOKU_OK ? answer : 7));
    }
    EXPECT(sudoku_minimize_batch(batch[0], COUNT, SUDOKU_SYMMETRY_NONE, 4, 9, statuses, &options) == SUDOKU_MULTIPLE);
    for (int i = 0; i < COUNT; i++) EXPECT(sudoku_minimize(single[i], SUDOKU_SYMMETRY_NONE, 4, 9 + i) == statuses[i]);
    EXPECT(memcmp(batch, single, sizeof batch) == 0);
    EXPECT(sudoku_shuffle_batch(batch[0], COUNT, 5, 9, statuses, &options) == SUDOKU_BAD_CELL);
    for (int i = 0; i < COUNT; i++) EXPECT(sudoku_shuffle(single[i], 5, 9 + i) == statuses[i]);
    EXPECT(memcmp(batch, single, sizeof batch) == 0);
    EXPECT(sudoku_canonical_batch(batch[0], COUNT, statuses, &options) == SUDOKU_BAD_CELL);
    for (int i = 0; i < COUNT; i++) EXPECT(sudoku_canonical(single[i]) == statuses[i]);
    EXPECT(memcmp(batch, single, sizeof batch) == 0);
    EXPECT(batch[5][0] == '1' && givens(batch[2]) == 0 && givens(batch[66]) == 81);
}

static void bad_arguments_are_refused(void) {
    uint8_t grid[81];
    bool minimal;
    fill(grid, REFERENCE);
    EXPECT(sudoku_generate(NULL, NULL, 0, 0, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_generate_full(NULL, 0, 0) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_generate_batch(NULL, 1, NULL, 0, 0, NULL, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_generate_batch(grid, SIZE_MAX, NULL, 0, 0, NULL, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_generate_batch(NULL, 0, NULL, 0, 0, NULL, NULL) == SUDOKU_OK);
    EXPECT(sudoku_minimize(NULL, SUDOKU_SYMMETRY_NONE, 0, 0) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_minimize(grid, 99, 0, 0) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_is_minimal(grid, 99, &minimal) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_is_minimal(grid, SUDOKU_SYMMETRY_NONE, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_is_minimal_batch(grid, 1, SUDOKU_SYMMETRY_NONE, NULL, NULL, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_shuffle(NULL, 0, 0) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_canonical(NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(is(grid, REFERENCE));
}

#define NAMED(constant, name) EXPECT(strcmp(sudoku_symmetry_name(constant), name) == 0)

static void each_constant_names_its_symmetry(void) {
    NAMED(SUDOKU_SYMMETRY_NONE, "none");
    NAMED(SUDOKU_SYMMETRY_ROTATE180, "rotate180");
    NAMED(SUDOKU_SYMMETRY_ROTATE90, "rotate90");
    NAMED(SUDOKU_SYMMETRY_MIRROR, "mirror");
    NAMED(SUDOKU_SYMMETRY_FLIP, "flip");
    NAMED(SUDOKU_SYMMETRY_MIRRORS, "mirrors");
    NAMED(SUDOKU_SYMMETRY_DIAGONAL, "diagonal");
    NAMED(SUDOKU_SYMMETRY_ANTIDIAGONAL, "antidiagonal");
    NAMED(SUDOKU_SYMMETRY_DIAGONALS, "diagonals");
    NAMED(SUDOKU_SYMMETRY_FULL, "full");
    NAMED(SUDOKU_SYMMETRY_FULL + 1, "unknown");
}

int main(void) {
    seeds_give_what_they_always_gave();
    every_field_of_an_order_counts();
    a_refused_order_says_why();
    an_order_can_grow();
    a_hopeless_order_ends();
    a_batch_is_the_single_calls();
    bad_arguments_are_refused();
    each_constant_names_its_symmetry();
    return 0;
}
