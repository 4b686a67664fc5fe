/* Themes, languages and stages of pictures. */
#include <string.h>
#include <sudoku.h>

#include "expect.h"

static uint8_t grid[81];
static char text[1 << 16];

static void refuses_what_is_not_a_theme(void) {
    sudoku_theme *theme = NULL;
    char cause[40];
    EXPECT(sudoku_theme_new("{\"ink\": \"#000\\\"><script>\"}", &theme, cause, sizeof cause) == SUDOKU_BAD_ARGUMENT);
    EXPECT(!theme && strstr(cause, "ink: a colour is #rrggbb") == cause);
    EXPECT(sudoku_theme_new("sepia", &theme, NULL, 0) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_theme_new(NULL, &theme, NULL, 0) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_theme_new("dark", NULL, NULL, 0) == SUDOKU_BAD_ARGUMENT);
    sudoku_theme_free(NULL);
}

static void draws_a_board_as_asked(void) {
    static char plain[sizeof text];
    EXPECT(sudoku_format(grid, SUDOKU_STYLE_SVG, plain, sizeof plain, NULL) == SUDOKU_OK);
    EXPECT(sudoku_render_board(NULL, grid, NULL, NULL, NULL, SUDOKU_STYLE_SVG, text, sizeof text, NULL) == SUDOKU_OK);
    EXPECT(strcmp(text, plain) == 0);

    const char *rule = "anti-knight";
    sudoku_shape *boxes, *shape;
    sudoku_theme *theme;
    sudoku_language *japanese;
    EXPECT(sudoku_shape_new(2, 2, 0, &boxes, NULL) == SUDOKU_OK);
    EXPECT(sudoku_shape_with_constraints(boxes, &rule, 1, &shape, NULL) == SUDOKU_OK);
    EXPECT(sudoku_theme_new("{\"base\": \"dark\", \"entry\": \"#abc\"}", &theme, NULL, 0) == SUDOKU_OK);
    EXPECT(sudoku_language_new("ja", &japanese) == SUDOKU_OK);
    sudoku_render_options options = {sizeof options, theme, japanese, "WXYZ", "<b>"};
    const uint8_t entries[16] = {1};
    uint16_t marks[16] = {0, 1 << 3};
    EXPECT(sudoku_render_board(shape, NULL, entries, marks, &options, SUDOKU_STYLE_SVG, text, sizeof text, NULL) == SUDOKU_OK);
    EXPECT(strstr(text, "fill=\"#aabbcc\">W<") && strstr(text, ">Z<") && strstr(text, "#16181d"));
    EXPECT(strstr(text, "アンチナイト") && strstr(text, ">&#60;b&#62;<"));

    marks[1] = 1 << 4;
    EXPECT(sudoku_render_board(shape, NULL, NULL, marks, NULL, SUDOKU_STYLE_SVG, text, sizeof text, NULL) == SUDOKU_BAD_CELL);
    options.struct_size = 1;
    EXPECT(sudoku_render_board(shape, NULL, NULL, NULL, &options, SUDOKU_STYLE_SVG, text, sizeof text, NULL) == SUDOKU_BAD_ARGUMENT);
    sudoku_language_free(japanese);
    sudoku_theme_free(theme);
    sudoku_shape_free(shape);
    sudoku_shape_free(boxes);
}

static sudoku_status render(const sudoku_step *step, sudoku_reveal reveal, sudoku_style style) {
    return sudoku_render_step(step, grid, reveal, NULL, style, text, sizeof text, NULL);
}

static void reveals_a_step_by_stages(void) {
    sudoku_steps *steps;
    EXPECT(sudoku_explain(grid, &steps, NULL) == SUDOKU_OK);
    const sudoku_step *step = sudoku_steps_get(steps, 1);
    EXPECT(render(step, SUDOKU_REVEAL_WHERE, SUDOKU_STYLE_LINE) == SUDOKU_OK && strcmp(text, step->nudge) == 0);
    EXPECT(render(step, SUDOKU_REVEAL_TECHNIQUE, SUDOKU_STYLE_GRID) == SUDOKU_OK);
    EXPECT(strstr(text, "*?") && strstr(text, "Hidden single") && !strchr(text, '='));
    EXPECT(render(step, SUDOKU_REVEAL_ANSWER, SUDOKU_STYLE_SVG) == SUDOKU_OK);
    EXPECT(strstr(text, ">blocker<") && strstr(text, ">placed<"));
    /* The digit of the first step is an entry. */
    EXPECT(strstr(text, "#1f5fbf"));
    EXPECT(render(step, 0, SUDOKU_STYLE_SVG) == SUDOKU_BAD_ARGUMENT);
    EXPECT(render(NULL, SUDOKU_REVEAL_ANSWER, SUDOKU_STYLE_SVG) == SUDOKU_BAD_ARGUMENT);
    sudoku_steps_free(steps);
}

int main(void) {
    fill(grid, REFERENCE);
    refuses_what_is_not_a_theme();
    draws_a_board_as_asked();
    reveals_a_step_by_stages();
    return 0;
}
