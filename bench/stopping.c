/* How long after a cancel or a timeout each call that takes options returns, on hard input. The
   promise is 50 ms. A dash is a call that ended before any stop came. An argument picks the calls
   whose text holds it. Run it in the root of the checkout. */
#define _POSIX_C_SOURCE 200809L
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sudoku.h>
#include <time.h>

/* Enough grids to outlast every stop. */
enum { BATCH = 400000, BOARDS = 20000, MAX_CELLS = SUDOKU_SHAPE_MAX_CELLS };

/* When the stop comes, so that it meets a call at different stages. */
static const uint32_t MOMENTS_MS[] = {1, 7, 40, 150};

static const char *wanted = "";
static sudoku_options options = SUDOKU_OPTIONS_INIT;
static double stop_ms;

/* A batch call works on `grids`, which is filled with copies of `batch_input` before each run. */
static uint8_t grids[BATCH * 81];
static const uint8_t *batch_input;
static const uint8_t EMPTY[MAX_CELLS];

/* Results, which nobody reads. */
static uint64_t count, counts[BATCH];
static uint8_t cells[MAX_CELLS], flags[BATCH];
static uint16_t marks[MAX_CELLS];
static uint32_t efforts[BATCH];
static sudoku_rating ratings[BATCH];
static sudoku_grade grades[BOARDS];
static sudoku_made *made[BOARDS];
static sudoku_steps *steps;

static void require(sudoku_status status) {
    if (status == SUDOKU_OK) return;
    fprintf(stderr, "error: %s\n", sudoku_status_message(status));
    exit(1);
}

static double now_ms(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

/* Cancels from a given instant on, as a user's flag would. So the wait for it to be asked counts. */
static bool is_before_stop(void *user_data, uint64_t done, uint64_t total) {
    (void)user_data, (void)done, (void)total;
    return now_ms() < stop_ms;
}

static bool go_on(void *user_data, const uint8_t *solution) {
    (void)user_data, (void)solution;
    return true;
}

/* The four ways are a cancel and a timeout, on one thread and then on two. */
static void start(int way, uint32_t moment_ms) {
    for (size_t i = 0; batch_input && i < BATCH; i++) memcpy(grids + 81 * i, batch_input, 81);
    options.threads = way < 2 ? 1 : 2;
    options.timeout_ms = way % 2 ? moment_ms : 0;
    options.progress = way % 2 ? NULL : is_before_stop;
    stop_ms = now_ms() + moment_ms;
}

/* A call that ends late without noticing the stop is late too. */
static double delay_ms(sudoku_status status) {
    if (status != SUDOKU_CANCELLED && status != SUDOKU_NO_SOLUTION && status != SUDOKU_LIMIT) require(status);
    return now_ms() - stop_ms;
}

#define MEASURE(input, call)                                                                       \
    if (strstr(#call, wanted)) {                                                                   \
        printf("| `%.*s` | %s |", (int)strcspn(#call, "("), #call, input);                         \
        for (int way = 0; way < 4; way++) {                                                        \
            double longest = -1;                                                                   \
            for (size_t i = 0; i < sizeof MOMENTS_MS / sizeof *MOMENTS_MS; i++) {                  \
                start(way, MOMENTS_MS[i]);                                                         \
                longest = fmax(longest, delay_ms(call));                                           \
            }                                                                                      \
            longest < 0 ? printf(" - |") : printf(" %.1f |", longest);                             \
        }                                                                                          \
        puts("");                                                                                  \
    }

/* The grid that starts line `line`, counted from 1, of a file of cases; the last one for 0. */
static void read_case(const char *path, int line, uint8_t grid[81]) {
    char text[4096];
    FILE *file = fopen(path, "r");
    require(file ? SUDOKU_OK : SUDOKU_IO);
    for (int at = 1; fgets(text, sizeof text, file) && at != line; at++) {}
    require(sudoku_parse(text, 81, grid, NULL));
    fclose(file);
}

static uint32_t percentile(uint64_t *state) {
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(*state >> 33) % 100;
}

/* Pencil marks with about `percent` of all candidates. At 64%, the slowest of 1,500 seeds to solve. */
static void random_marks(uint32_t percent, uint16_t masks[81]) {
    uint64_t state = 1452;
    memset(masks, 0, 81 * sizeof *masks);
    for (int i = 0; i < 729; i++) masks[i / 9] |= (uint16_t)((percentile(&state) < percent) << i % 9);
}

static void solving(void) {
    uint8_t slow_walk[81], trap[81];
    uint16_t tight[81], loose[81];
    size_t found;
    read_case("tests/cases/traps.tsv", 1, slow_walk);
    read_case("tests/cases/traps.tsv", 3, trap);
    random_marks(64, tight);
    random_marks(80, loose);
    MEASURE("a trap", sudoku_retries(slow_walk, UINT64_MAX, &count, &options))
    MEASURE("empty", sudoku_count(EMPTY, UINT64_MAX, &count, &options))
    MEASURE("a trap", sudoku_count(trap, UINT64_MAX, &count, &options))
    MEASURE("a trap", sudoku_enumerate(trap, go_on, NULL, &options))
    MEASURE("empty", sudoku_solutions(EMPTY, grids, BATCH, &found, &options))
    MEASURE("a trap", sudoku_true_candidates(trap, marks, &options))
    MEASURE("random marks", sudoku_solve_marks(tight, cells, &options))
    MEASURE("random marks", sudoku_count_marks(loose, UINT64_MAX, &count, &options))
    MEASURE("random marks", sudoku_enumerate_marks(loose, go_on, NULL, &options))
    batch_input = trap;
    MEASURE("traps", sudoku_solve_batch(grids, BATCH, NULL, NULL, &options))
    MEASURE("traps, to 2", sudoku_count_batch(grids, BATCH, 2, NULL, counts, &options))
    MEASURE("traps, no limit", sudoku_count_batch(grids, BATCH, UINT64_MAX, NULL, counts, &options))
    MEASURE("traps", sudoku_canonical_batch(grids, BATCH, NULL, &options))
    batch_input = NULL;
}

static void hard_puzzles(void) {
    uint8_t hard[81];
    read_case("tests/cases/techniques.tsv", 0, hard);
    MEASURE("very hard", sudoku_rate(hard, ratings, &options))
    MEASURE("very hard", sudoku_hint(hard, NULL, NULL, &steps, &options))
    MEASURE("very hard", sudoku_explain(hard, &steps, &options))
    MEASURE("{-2+3}", sudoku_neighbors(hard, 2, 3, false, go_on, NULL, &options))
    batch_input = hard;
    MEASURE("very hard", sudoku_rate_batch(grids, BATCH, NULL, ratings, &options))
    MEASURE("very hard", sudoku_effort_batch(grids, BATCH, NULL, efforts, &options))
    MEASURE("very hard", sudoku_minimize_batch(grids, BATCH, 0, 1, 0, NULL, &options))
    MEASURE("very hard", sudoku_is_minimal_batch(grids, BATCH, 0, NULL, flags, &options))
    MEASURE("very hard", sudoku_shuffle_batch(grids, BATCH, 1, 0, NULL, &options))
    batch_input = NULL;
}

static void large_puzzles(void) {
    sudoku_shape *shape;
    uint8_t givens[256];
    require(sudoku_shape_new(4, 4, 0, &shape, NULL));
    require(sudoku_shape_generate(shape, givens, NULL, 1, 0, NULL));
    const sudoku_request request = {sizeof request, .shape = shape, .givens = givens};
    const sudoku_request all = {sizeof all, .shape = shape, .givens = givens, .flags = SUDOKU_REQUEST_ALL};
    MEASURE("minimal 16×16", sudoku_shape_rate(shape, givens, ratings, &options))
    MEASURE("minimal 16×16", sudoku_shape_effort(shape, givens, efforts, &options))
    MEASURE("minimal 16×16", sudoku_request_rate(&request, ratings, &options))
    MEASURE("minimal 16×16", sudoku_request_effort(&request, efforts, &options))
    MEASURE("minimal 16×16", sudoku_request_explain(&request, &steps, &options))
    MEASURE("minimal 16×16, every step", sudoku_request_hint(&all, &steps, &options))
    sudoku_shape_free(shape);
}

static void generating(void) {
    const sudoku_order rare = {sizeof rare, .min_rating = 105};
    const sudoku_order killer = {sizeof killer, .level = SUDOKU_LEVEL_EXTREME, .variants = SUDOKU_VARIANT_KILLER};
    const sudoku_order mixed = {sizeof mixed, .variants = SUDOKU_VARIANT_JIGSAW | SUDOKU_VARIANT_NON_CONSECUTIVE};
    uint8_t mask[81] = {0};
    for (int i = 0; i < 17; i++) mask[i * 14 % 81] = 1;
    const sudoku_order pattern = {sizeof pattern, .level = SUDOKU_LEVEL_EXTREME, .pattern = mask};
    sudoku_position *position;
    sudoku_shape *sixteen;
    require(sudoku_shape_new(4, 4, 0, &sixteen, NULL));
    MEASURE("rated 10.5", sudoku_generate(cells, &rare, 1, 0, &options))
    MEASURE("17 cells of a pattern", sudoku_generate(cells, &pattern, 1, 0, &options))
    MEASURE("rated 10.5", sudoku_generate_batch(grids, BATCH, &rare, 1, 0, NULL, &options))
    MEASURE("16×16 killer", sudoku_generate_board(sixteen, &killer, 1, 0, made, &options))
    MEASURE("16×16 non-consecutive jigsaw", sudoku_generate_board(sixteen, &mixed, 1, 0, made, &options))
    MEASURE("killers", sudoku_generate_board_batch(NULL, BOARDS, &killer, 1, 0, NULL, made, &options))
    MEASURE("jellyfish", sudoku_practice(SUDOKU_TECHNIQUE_JELLYFISH, 1, 0, 0, &position, &options))
    sudoku_shape_free(sixteen);
}

/* Solving writes its answer, so each run gets a new copy of the givens. */
static void searches(const char *input, const sudoku_shape *shape, const uint8_t *givens) {
    static sudoku_board boards[BOARDS];
    static sudoku_answer answers[BOARDS];
    for (int i = 0; i < BOARDS; i++) {
        boards[i] = (sudoku_board){shape, (uint8_t *)givens};
        answers[i] = (sudoku_answer){shape, givens, givens};
    }
    MEASURE(input, sudoku_shape_solve(shape, memcpy(cells, givens, MAX_CELLS), &options))
    MEASURE(input, sudoku_shape_count(shape, givens, UINT64_MAX, &count, &options))
    MEASURE(input, sudoku_shape_enumerate(shape, givens, go_on, NULL, &options))
    MEASURE(input, sudoku_shape_generate(shape, cells, NULL, 1, 0, &options))
    MEASURE(input, sudoku_shape_count_batch(boards, BOARDS, UINT64_MAX, NULL, counts, &options))
    MEASURE(input, sudoku_grade_batch(answers, BOARDS, NULL, grades, &options))
    if (sudoku_shape_size(shape) <= 16) {
        MEASURE(input, sudoku_shape_true_candidates(shape, givens, marks, &options))
    }
}

static void shapes(void) {
    static const char *const RULES[] = {"anti-knight", "nonconsecutive", "sandwich from=r1c1 direction=right sum=40"};
    sudoku_shape *large, *plain, *variant;
    uint8_t givens[MAX_CELLS] = {0};
    uint64_t state = 1;
    require(sudoku_shape_new(5, 5, 0, &large, NULL));
    require(sudoku_shape_solve(large, givens, NULL));
    for (int i = 0; i < MAX_CELLS; i++) givens[i] = percentile(&state) < 45 ? givens[i] : 0;
    searches("25×25, 45% given", large, givens);

    require(sudoku_shape_new(4, 4, 0, &plain, NULL));
    require(sudoku_shape_with_constraints(plain, RULES, 3, &variant, NULL));
    searches("an empty 16×16 variant", variant, EMPTY);
}

int main(int argc, char **argv) {
    if (argc > 1) wanted = argv[1];
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("\nLongest delay after a stop in ms, %s back end\n\n", sudoku_backend());
    puts("| Call | Input | Cancel | Timeout | Cancel, 2 threads | Timeout, 2 threads |\n|---|---|---|---|---|---|");
    solving();
    hard_puzzles();
    large_puzzles();
    generating();
    shapes();
    return 0;
}
