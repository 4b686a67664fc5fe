/* Hints, steps and ratings. */
#include <string.h>
#include <sudoku.h>

#include "expect.h"

#define CHAINED ".....1.5....5..3.9...6.7....1.3..52.3........79..651..4...79.8.........5.6....91."

static bool refuse(void *user_data, uint64_t done, uint64_t total) {
    (void)user_data, (void)done, (void)total;
    return false;
}

static void names(void) {
    EXPECT(strcmp(sudoku_technique_name(SUDOKU_TECHNIQUE_NONE), "none") == 0);
    EXPECT(strcmp(sudoku_technique_name(SUDOKU_TECHNIQUE_LAST_CELL), "last cell") == 0);
    EXPECT(strcmp(sudoku_technique_name(SUDOKU_TECHNIQUE_X_WING), "X-wing") == 0);
    EXPECT(strcmp(sudoku_technique_name(SUDOKU_TECHNIQUE_BRUTE_FORCE), "brute force") == 0);
    EXPECT(strcmp(sudoku_technique_name(255), "unknown") == 0);
    EXPECT(strcmp(sudoku_level_name(SUDOKU_LEVEL_EASY), "easy") == 0);
    EXPECT(strcmp(sudoku_level_name(SUDOKU_LEVEL_EXTREME), "extreme") == 0);
    EXPECT(strcmp(sudoku_level_name(0), "unknown") == 0);
}

static void rating(void) {
    uint8_t grid[81];
    sudoku_rating rating;
    sudoku_options cancel = SUDOKU_OPTIONS_INIT;
    cancel.progress = refuse;
    fill(grid, CHAINED);
    EXPECT(sudoku_rate(grid, &rating, NULL) == SUDOKU_OK);
    EXPECT(rating.er == 66 && rating.ed <= rating.ep && rating.ep <= rating.er);
    EXPECT(rating.hardest == SUDOKU_TECHNIQUE_X_CHAIN && rating.level == SUDOKU_LEVEL_EXPERT);
    EXPECT(rating.techniques >> SUDOKU_TECHNIQUE_X_CHAIN == 1);

    EXPECT(sudoku_rate(grid, &rating, &cancel) == SUDOKU_CANCELLED);
    EXPECT(sudoku_rate(NULL, &rating, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_rate(grid, NULL, NULL) == SUDOKU_BAD_ARGUMENT);
    memset(grid, 0, 81);
    EXPECT(sudoku_rate(grid, &rating, NULL) == SUDOKU_MULTIPLE && rating.er == 66);
    fill(grid, REFERENCE_SOLUTION);
    EXPECT(sudoku_rate(grid, &rating, NULL) == SUDOKU_OK);
    EXPECT(rating.er == 0 && rating.hardest == SUDOKU_TECHNIQUE_NONE && rating.techniques == 0);
}

static void batch(void) {
    uint8_t grids[4][81] = {{0}};
    sudoku_status statuses[4];
    sudoku_rating ratings[4];
    sudoku_options cancel = SUDOKU_OPTIONS_INIT;
    cancel.progress = refuse;
    cancel.threads = 1;
    memset(ratings, 99, sizeof ratings);
    fill(grids[0], CHAINED);
    grids[1][0] = '5';
    fill(grids[3], CHAINED);
    EXPECT(sudoku_rate_batch(*grids, 4, statuses, ratings, &cancel) == SUDOKU_CANCELLED);
    EXPECT(statuses[3] == SUDOKU_CANCELLED && ratings[3].er == 99);
    EXPECT(sudoku_rate_batch(*grids, 4, statuses, ratings, NULL) == SUDOKU_BAD_CELL);
    EXPECT(statuses[0] == SUDOKU_OK && statuses[1] == SUDOKU_BAD_CELL);
    EXPECT(statuses[2] == SUDOKU_MULTIPLE && statuses[3] == SUDOKU_OK);
    EXPECT(ratings[0].er == 66 && ratings[1].er == 99 && ratings[2].er == 99 && ratings[3].er == 66);
    EXPECT(sudoku_rate_batch(*grids, 1, NULL, ratings, NULL) == SUDOKU_OK);
    EXPECT(sudoku_rate_batch(*grids, 1, statuses, NULL, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_rate_batch(NULL, 0, NULL, NULL, NULL) == SUDOKU_OK);
}

/* Each step is right, and is also the hint for a player who has got that far. */
static void steps_and_hints(void) {
    uint8_t givens[81], solution[81];
    sudoku_steps *all, *hint;
    const sudoku_step *step;
    size_t count = 0, links = 0;
    fill(givens, CHAINED);
    fill(solution, CHAINED);
    EXPECT(sudoku_solve(solution, NULL) == SUDOKU_OK);
    EXPECT(sudoku_explain(givens, &all, NULL) == SUDOKU_OK);
    while ((step = sudoku_steps_get(all, count)) != NULL) {
        for (size_t i = 0; i < step->placement_count; i++)
            EXPECT(solution[step->placements[i].cell] == step->placements[i].digit);
        for (size_t i = 0; i < step->elimination_count; i++)
            EXPECT(solution[step->eliminations[i].cell] != step->eliminations[i].digit);
        for (size_t i = 0; i < step->link_count; i++, links++)
            EXPECT(step->links[i].from_on != step->links[i].to_on && step->links[i].to.cell < 81);
        EXPECT(step->cell_count > 0 && step->cells[step->cell_count - 1] < 81);
        EXPECT((step->houses == NULL) == (step->house_count == 0));
        EXPECT(strncmp(step->nudge, "Look at ", 8) == 0);

        EXPECT(sudoku_hint(givens, step->grid, step->marks, &hint, NULL) == SUDOKU_OK);
        EXPECT(sudoku_steps_count(hint) == 1 && sudoku_steps_mistake(hint, 0) == NULL);
        EXPECT(strcmp(sudoku_steps_get(hint, 0)->explanation, step->explanation) == 0);
        sudoku_steps_free(hint);
        count++;
    }
    EXPECT(count == sudoku_steps_count(all) && count > 50 && links >= 5);
    sudoku_steps_free(all);

    EXPECT(sudoku_hint(givens, NULL, NULL, &hint, NULL) == SUDOKU_OK);
    EXPECT(sudoku_steps_get(hint, sudoku_steps_count(hint) - 1)->placement_count == 1);
    sudoku_steps_free(hint);
    EXPECT(sudoku_hint(givens, solution, NULL, &hint, NULL) == SUDOKU_OK);
    EXPECT(sudoku_steps_count(hint) == 0 && sudoku_steps_mistake(hint, 0) == NULL);
    sudoku_steps_free(hint);
}

static void mistakes(void) {
    uint8_t givens[81], entries[81] = {4};
    uint16_t marks[81] = {0, 1 << 4};
    sudoku_mistake found[81];
    sudoku_steps *hint;
    size_t count;
    fill(givens, REFERENCE);
    EXPECT(sudoku_mistakes(givens, entries, marks, found, &count) == SUDOKU_OK && count == 2);
    EXPECT(found[0].kind == SUDOKU_MISTAKE_WRONG_ENTRY && found[0].cell == 0 && found[0].digit == 4);
    EXPECT(found[1].kind == SUDOKU_MISTAKE_STRUCK_OUT && found[1].cell == 1 && found[1].digit == 2);
    EXPECT(sudoku_hint(givens, entries, marks, &hint, NULL) == SUDOKU_OK);
    EXPECT(sudoku_steps_count(hint) == 0 && sudoku_steps_mistake(hint, 2) == NULL);
    EXPECT(memcmp(sudoku_steps_mistake(hint, 1), &found[1], sizeof *found) == 0);
    sudoku_steps_free(hint);

    hint = NULL;
    marks[5] = 512;
    EXPECT(sudoku_hint(givens, NULL, marks, &hint, NULL) == SUDOKU_BAD_CELL);
    EXPECT(sudoku_hint(entries, NULL, NULL, &hint, NULL) == SUDOKU_MULTIPLE);
    EXPECT(sudoku_explain(entries, &hint, NULL) == SUDOKU_MULTIPLE && hint == NULL);
    EXPECT(sudoku_hint(givens, NULL, NULL, NULL, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_mistakes(givens, NULL, NULL, NULL, &count) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_steps_count(NULL) == 0 && sudoku_steps_get(NULL, 0) == NULL);
    sudoku_steps_free(NULL);
}

/* Cells are numbered by the shape, and each step carries its own board. */
static void other_shapes(uint32_t width, uint32_t height) {
    const size_t cell_count = (size_t)width * height * width * height, last = cell_count - 1;
    uint8_t givens[144], solution[144], board[144];
    uint8_t hardest = 0;
    sudoku_shape *shape;
    sudoku_steps *all, *hint;
    sudoku_rating rating;
    const sudoku_step *step;
    char line[4096];
    EXPECT(sudoku_shape_new(width, height, 0, &shape, NULL) == SUDOKU_OK);
    EXPECT(sudoku_shape_generate(shape, givens, solution, 1, 0, NULL) == SUDOKU_OK);
    sudoku_request request = {sizeof request, .shape = shape, .givens = givens, .strategy = "explainer"};
    EXPECT(sudoku_request_explain(&request, &all, NULL) == SUDOKU_OK);
    memcpy(board, givens, cell_count);
    for (size_t i = 0; (step = sudoku_steps_get(all, i)) != NULL; i++) {
        EXPECT(memcmp(step->shape_cells, board, cell_count) == 0 && step->grid[0] == 255);
        if (step->placement_count > 0) board[step->placements->cell] = step->placements->digit;
        if (step->rating > hardest) hardest = step->rating;
    }
    EXPECT(memcmp(board, solution, cell_count) == 0);
    EXPECT(sudoku_shape_rate(shape, givens, &rating, NULL) == SUDOKU_OK && rating.er == hardest);

    step = sudoku_steps_get(all, 3);
    request.entries = step->shape_cells;
    request.marks = step->shape_marks;
    EXPECT(sudoku_request_hint(&request, &hint, NULL) == SUDOKU_OK);
    EXPECT(strcmp(sudoku_steps_get(hint, 0)->explanation, step->explanation) == 0);
    sudoku_steps_free(hint);
    board[last] = solution[last - 1];
    request.entries = board;
    EXPECT(sudoku_request_hint(&request, &hint, NULL) == SUDOKU_OK);
    EXPECT(sudoku_steps_mistake(hint, 0)->cell == last && !sudoku_steps_mistake(hint, 1));
    sudoku_steps_free(hint);

    sudoku_shape_free(shape);
    EXPECT(sudoku_shape_size(step->shape) == width * height);
    EXPECT(sudoku_format_step(step, SUDOKU_STYLE_LINE, line, sizeof line, NULL) == SUDOKU_OK);
    EXPECT(strstr(line, step->explanation));
    sudoku_steps_free(all);
}

static void too_large(void) {
    const uint8_t empty[625] = {0};
    sudoku_shape *shape;
    sudoku_steps *steps;
    sudoku_rating rating;
    EXPECT(sudoku_shape_new(5, 5, 0, &shape, NULL) == SUDOKU_OK);
    EXPECT(sudoku_shape_rate(shape, empty, &rating, NULL) == SUDOKU_BAD_ARGUMENT);
    const sudoku_request request = {sizeof request, .shape = shape, .givens = empty};
    EXPECT(sudoku_request_hint(&request, &steps, NULL) == SUDOKU_BAD_ARGUMENT);
    sudoku_shape_free(shape);
}

int main(void) {
    names();
    rating();
    batch();
    steps_and_hints();
    mistakes();
    other_shapes(3, 2);
    other_shapes(4, 3);
    too_large();
    return 0;
}
