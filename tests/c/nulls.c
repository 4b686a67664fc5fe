/* A NULL that a function does not allow is SUDOKU_BAD_ARGUMENT. The other tests try the other functions. */
#include <sudoku.h>

#include "expect.h"

#define REFUSED(call) EXPECT(sudoku_##call == SUDOKU_BAD_ARGUMENT)

static uint8_t grid[81];
static char text[100];

static void hints_and_ratings(void) {
    const sudoku_request request = {sizeof request, .givens = grid};
    sudoku_rating rating;
    sudoku_steps *steps;
    uint32_t effort;
    REFUSED(shape_rate(NULL, NULL, &rating, NULL));
    REFUSED(shape_rate(NULL, grid, NULL, NULL));
    REFUSED(shape_effort(NULL, NULL, &effort, NULL));
    REFUSED(shape_effort(NULL, grid, NULL, NULL));
    REFUSED(effort_batch(NULL, 1, NULL, &effort, NULL));
    REFUSED(effort_batch(grid, 1, NULL, NULL, NULL));
    REFUSED(request_rate(NULL, &rating, NULL));
    REFUSED(request_rate(&request, NULL, NULL));
    REFUSED(request_effort(NULL, &effort, NULL));
    REFUSED(request_hint(NULL, &steps, NULL));
    REFUSED(request_hint(&request, NULL, NULL));
    REFUSED(request_explain(NULL, &steps, NULL));
    REFUSED(request_explain(&request, NULL, NULL));
    REFUSED(practice(SUDOKU_TECHNIQUE_POINTING, 1, 0, 0, NULL, NULL));

    EXPECT(sudoku_request_hint(&request, &steps, NULL) == SUDOKU_OK);
    const sudoku_step *step = sudoku_steps_get(steps, 0);
    REFUSED(step_apply(step, NULL, NULL, SUDOKU_NOTES_FULL));
    REFUSED(render_step(step, NULL, SUDOKU_REVEAL_WHERE, NULL, SUDOKU_STYLE_LINE, NULL, 1, NULL));
    sudoku_steps_free(steps);
    EXPECT(!sudoku_steps_solved(NULL) && !sudoku_steps_mistake_text(NULL, 0));
    sudoku_position_free(NULL);
}

static void languages(void) {
    sudoku_language *language;
    REFUSED(language_new(NULL, &language));
    REFUSED(language_new("en", NULL));
    REFUSED(language_parse(NULL, 1, &language, NULL));
    REFUSED(language_parse("tag = de", 8, NULL, NULL));
    REFUSED(techniques_new(NULL, NULL));
    EXPECT(!sudoku_techniques_get(NULL, 0));
    sudoku_techniques_free(NULL);
    sudoku_language_free(NULL);
}

static void shapes(void) {
    const char *rule = "anti-king", *no_rule = NULL;
    sudoku_shape *shape;
    uint16_t marks[81];
    uint64_t count;
    REFUSED(shape_from_regions(NULL, 1, 0, &shape, NULL));
    REFUSED(shape_from_regions(grid, 1, 0, NULL, NULL));
    REFUSED(shape_with_constraints(NULL, &no_rule, 1, &shape, NULL));
    REFUSED(shape_with_constraints(NULL, &rule, 1, NULL, NULL));
    REFUSED(shape_format_constraint(NULL, 0, text, sizeof text, NULL));
    REFUSED(shape_cages(NULL, marks, marks));
    REFUSED(shape_true_candidates(NULL, grid, marks, NULL));
    EXPECT(sudoku_shape_export(NULL, grid, NULL, NULL, SUDOKU_EXPORT_JSON, text, sizeof text, NULL, NULL) == SUDOKU_OK);
    EXPECT(sudoku_shape_constraint_count(NULL) == 0);

    EXPECT(sudoku_shape_with_constraints(NULL, &rule, 1, &shape, NULL) == SUDOKU_OK);
    REFUSED(shape_format_constraint(shape, 0, NULL, 1, NULL));
    REFUSED(shape_cages(shape, NULL, marks));
    REFUSED(shape_cages(shape, marks, NULL));
    REFUSED(shape_true_candidates(shape, NULL, marks, NULL));
    REFUSED(shape_export(shape, NULL, NULL, NULL, SUDOKU_EXPORT_JSON, text, sizeof text, NULL, NULL));
    REFUSED(shape_export(shape, grid, NULL, NULL, SUDOKU_EXPORT_JSON, NULL, 1, NULL, NULL));
    REFUSED(render_board(shape, grid, NULL, NULL, NULL, SUDOKU_STYLE_LINE, NULL, 1, NULL));
    REFUSED(shape_solve_batch(&(sudoku_board){shape, NULL}, 1, NULL, NULL, NULL));
    REFUSED(shape_count_batch(NULL, 1, 2, NULL, &count, NULL));
    REFUSED(shape_count_batch(&(sudoku_board){shape, grid}, 1, 2, NULL, NULL, NULL));
    REFUSED(grade_batch(NULL, 1, NULL, &(sudoku_grade){0}, NULL));
    sudoku_shape_free(shape);
}

static bool go_on(void *unused, const uint8_t *puzzle) {
    (void)unused, (void)puzzle;
    return true;
}

static void making(void) {
    REFUSED(generate_board_batch(NULL, 1, NULL, 1, 0, NULL, NULL, NULL));
    REFUSED(parse_pattern(NULL, 1, 9, grid, NULL));
    REFUSED(neighbors(NULL, 1, 1, false, go_on, NULL, NULL));
    REFUSED(automorphisms(NULL, &(uint64_t){0}));
    sudoku_made_free(NULL);
}

int main(void) {
    fill(grid, REFERENCE);
    hints_and_ratings();
    languages();
    shapes();
    making();
    return 0;
}
