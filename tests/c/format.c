/* Boards into a buffer and onto a stream. */
#include <string.h>

#include "expect.h"
#include "sudoku.h"

static char text[32768];
static uint8_t grid[81];

static void behaves_as_snprintf(void) {
    size_t length = 0;
    EXPECT(sudoku_format(grid, SUDOKU_STYLE_LINE, NULL, 0, &length) == SUDOKU_BUFFER_TOO_SMALL);
    EXPECT(length == 81);
    EXPECT(sudoku_format(grid, SUDOKU_STYLE_LINE, text, 82, NULL) == SUDOKU_OK);
    EXPECT(strcmp(text, REFERENCE) == 0);

    char whole[512];
    EXPECT(sudoku_format(grid, SUDOKU_STYLE_GRID, whole, sizeof whole, NULL) == SUDOKU_OK);
    EXPECT(sudoku_format(grid, SUDOKU_STYLE_WIDE, whole, sizeof whole, &length) == SUDOKU_OK);
    for (size_t size = 1; size <= length; size++) {
        size_t needed = 0;
        memset(text, '#', size + 1);
        EXPECT(sudoku_format(grid, SUDOKU_STYLE_WIDE, text, size, &needed) == SUDOKU_BUFFER_TOO_SMALL);
        size_t stored = strlen(text);
        EXPECT(needed == length && text[size] == '#');
        EXPECT(stored < size && stored + 3 >= size && memcmp(text, whole, stored) == 0);
        EXPECT(((unsigned char)whole[stored] & 0xc0) != 0x80); /* never half a character */
    }
}

static void refuses_bad_input(void) {
    size_t length = 7;
    uint8_t bad[81] = {'5'};
    strcpy(text, "kept");
    EXPECT(sudoku_format(NULL, SUDOKU_STYLE_LINE, text, 99, &length) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_format(grid, 4, text, 99, &length) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_format(grid, SUDOKU_STYLE_LINE, NULL, 99, &length) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_format(bad, SUDOKU_STYLE_LINE, text, 99, &length) == SUDOKU_BAD_CELL);
    EXPECT(sudoku_format_game(grid, NULL, NULL, "\xff", SUDOKU_STYLE_SVG, text, 99, &length) ==
           SUDOKU_BAD_ARGUMENT);
    EXPECT(strcmp(text, "kept") == 0 && length == 7);
    EXPECT(sudoku_print(grid, SUDOKU_STYLE_LINE, NULL) == SUDOKU_BAD_ARGUMENT);
}

static void prints(void) {
    FILE *stream = tmpfile();
    EXPECT(sudoku_print(grid, SUDOKU_STYLE_LINE, stream) == SUDOKU_OK);
    rewind(stream);
    EXPECT(fread(text, 1, sizeof text, stream) == 82 && memcmp(text, REFERENCE "\n", 82) == 0);
    fclose(stream);

    FILE *read_only = fopen("Cargo.toml", "r");
    EXPECT(read_only && sudoku_print(grid, SUDOKU_STYLE_GRID, read_only) == SUDOKU_IO);
    fclose(read_only);
}

static void writes_a_game(void) {
    uint8_t entries[81] = {5};
    uint16_t marks[81] = {0, 3};
    EXPECT(sudoku_format_game(grid, entries, marks, NULL, SUDOKU_STYLE_LINE, text, 730, NULL) == SUDOKU_OK);
    EXPECT(strncmp(text, "....5....12.......1........", 27) == 0);
    EXPECT(sudoku_format_game(grid, entries, NULL, "<b>", SUDOKU_STYLE_SVG, text, sizeof text, NULL) == SUDOKU_OK);
    EXPECT(strstr(text, "<title>&#60;b&#62;</title>"));
}

static void writes_other_shapes(void) {
    const uint8_t cells[16] = {1, 0, 0, 4};
    sudoku_shape *shape;
    EXPECT(sudoku_shape_new(2, 2, 0, &shape, NULL) == SUDOKU_OK);
    EXPECT(sudoku_shape_format(shape, cells, "WORD", SUDOKU_STYLE_LINE, text, 17, NULL) == SUDOKU_OK);
    EXPECT(strcmp(text, "W..D............") == 0);
    EXPECT(sudoku_shape_format(shape, cells, "WOW!", SUDOKU_STYLE_LINE, text, 17, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_shape_format(shape, cells, "ABC", SUDOKU_STYLE_LINE, text, 17, NULL) == SUDOKU_BAD_ARGUMENT);

    FILE *stream = tmpfile();
    EXPECT(sudoku_shape_print(shape, cells, NULL, SUDOKU_STYLE_WIDE, stream) == SUDOKU_OK);
    rewind(stream);
    EXPECT(fgets(text, sizeof text, stream) && strcmp(text, "1 . | . 4 \n") == 0);
    fclose(stream);
    sudoku_shape_free(shape);
}

static void draws_a_step(void) {
    sudoku_steps *steps;
    EXPECT(sudoku_hint(grid, NULL, NULL, &steps, NULL) == SUDOKU_OK);
    sudoku_step step = *sudoku_steps_get(steps, 0);
    EXPECT(sudoku_format_step(&step, SUDOKU_STYLE_LINE, text, sizeof text, NULL) == SUDOKU_OK);
    EXPECT(strstr(text, "1.2\thidden single\tr2c3=6\t") == text && strstr(text, step.explanation));
    step.explanation = "<i>";
    EXPECT(sudoku_format_step(&step, SUDOKU_STYLE_SVG, text, sizeof text, NULL) == SUDOKU_OK);
    EXPECT(strstr(text, ">Hidden single (1.2)<") && strstr(text, ">&#60;i&#62;<"));

    const sudoku_candidate off_the_board = {81, 1};
    step.placements = &off_the_board;
    EXPECT(sudoku_format_step(&step, SUDOKU_STYLE_SVG, text, sizeof text, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_format_step(NULL, SUDOKU_STYLE_SVG, text, sizeof text, NULL) == SUDOKU_BAD_ARGUMENT);
    sudoku_steps_free(steps);
}

static void draws_a_step_of_another_shape(void) {
    const uint8_t givens[16] = {0, 2, 3, 4, 4, 3, 2, 1, 2, 1, 4, 3, 3, 4, 1, 2};
    sudoku_shape *shape;
    sudoku_steps *steps;
    EXPECT(sudoku_shape_new(2, 2, SUDOKU_SHAPE_DIAGONALS, &shape, NULL) == SUDOKU_OK);
    const sudoku_request request = {sizeof request, .shape = shape, .givens = givens};
    EXPECT(sudoku_request_hint(&request, &steps, NULL) == SUDOKU_OK);
    const sudoku_step *step = sudoku_steps_get(steps, 0);
    EXPECT(sudoku_format_step(step, SUDOKU_STYLE_GRID, text, sizeof text, NULL) == SUDOKU_OK);
    EXPECT(strstr(text, "# diagonal") == text && strstr(text, "\nr1 |=1 "));
    EXPECT(sudoku_format_step(step, SUDOKU_STYLE_SVG, text, sizeof text, NULL) == SUDOKU_OK);
    EXPECT(strstr(text, ">c4<") && !strstr(text, ">c5<"));
    sudoku_steps_free(steps);
    sudoku_shape_free(shape);
}

int main(void) {
    fill(grid, REFERENCE);
    behaves_as_snprintf();
    refuses_bad_input();
    prints();
    writes_a_game();
    writes_other_shapes();
    draws_a_step();
    draws_a_step_of_another_shape();
    return 0;
}
