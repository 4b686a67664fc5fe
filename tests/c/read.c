/* The reader: one puzzle from a string, many from chunks or a file, and other shapes. */
#define _GNU_SOURCE
#include <string.h>
#include <unistd.h>

#include "expect.h"
#include "sudoku.h"

#define TEXT(literal) literal, sizeof(literal) - 1
#define SMALL "...3..4114..3..."

static uint8_t reference[81];

static void one_puzzle(void) {
    uint8_t grid[81];
    uint16_t marks[81];
    sudoku_text_error error;
    EXPECT(sudoku_parse(TEXT("# easy\r\n7," REFERENCE ",2.3"), grid, NULL) == SUDOKU_OK);
    EXPECT(memcmp(grid, reference, 81) == 0);

    EXPECT(sudoku_parse("\n  " REFERENCE, 83, grid, &error) == SUDOKU_BAD_TEXT);
    EXPECT(error.line == 2 && error.column == 3);
    EXPECT(strcmp(error.cause, "a puzzle of 80 cells, not 81") == 0);
    EXPECT(sudoku_parse(TEXT(REFERENCE_SOLUTION "\n" REFERENCE), grid, NULL) == SUDOKU_BAD_TEXT);
    EXPECT(sudoku_parse(NULL, 0, grid, &error) == SUDOKU_BAD_TEXT);
    EXPECT(sudoku_parse(NULL, 1, grid, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_parse(TEXT(REFERENCE), NULL, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(memcmp(grid, reference, 81) == 0);

    char pencilled[729];
    for (int i = 0; i < 729; i++) pencilled[i] = i == 1 ? '.' : (char)('1' + i % 9);
    EXPECT(sudoku_parse(pencilled, 729, grid, &error) == SUDOKU_BAD_TEXT);
    EXPECT(strstr(error.cause, "pencil marks") != NULL);
    EXPECT(sudoku_parse_marks(pencilled, 729, marks, NULL) == SUDOKU_OK);
    EXPECT(marks[0] == 0x1fd && marks[80] == 0x1ff);
    EXPECT(sudoku_parse_marks(TEXT(REFERENCE), marks, NULL) == SUDOKU_OK);
    EXPECT(marks[0] == 0x1ff && marks[2] == 1);
}

static void a_long_cause_is_cut_at_a_whole_character(void) {
    char text[407] = "error: ";
    uint8_t grid[81];
    sudoku_text_error error;
    for (int i = 7; i < 407; i += 2) memcpy(text + i, "\xc3\xa9", 2);
    EXPECT(sudoku_parse(text, sizeof text, grid, &error) == SUDOKU_BAD_TEXT);
    EXPECT(strlen(error.cause) == 242);
}

static void chunks(void) {
    sudoku_reader *reader;
    const sudoku_puzzle *puzzle;
    sudoku_text_error error;
    uint8_t grids[3][81];
    size_t count;
    EXPECT(sudoku_reader_new(26, NULL, &reader) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_reader_new(9, "ABC", &reader) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_reader_new(9, NULL, &reader) == SUDOKU_OK);

    EXPECT(sudoku_reader_feed(reader, TEXT(REFERENCE)) == SUDOKU_OK);
    EXPECT(sudoku_reader_next(reader, &puzzle, NULL) == SUDOKU_OK && puzzle == NULL);
    EXPECT(sudoku_reader_feed(reader, TEXT("\n")) == SUDOKU_OK);
    EXPECT(sudoku_reader_next(reader, &puzzle, NULL) == SUDOKU_OK && puzzle != NULL);
    EXPECT(puzzle->line == 1 && puzzle->size == 9 && memcmp(puzzle->cells, reference, 81) == 0);
    EXPECT(!puzzle->marks && !puzzle->position && !puzzle->title && !puzzle->shape);

    EXPECT(sudoku_reader_feed(reader, TEXT(REFERENCE "\n" REFERENCE "\nerror: lost\n")) == SUDOKU_OK);
    EXPECT(sudoku_reader_feed(reader, TEXT(REFERENCE_SOLUTION)) == SUDOKU_OK);
    EXPECT(sudoku_reader_finish(reader) == SUDOKU_OK);
    EXPECT(sudoku_reader_feed(reader, TEXT("\n")) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_reader_next_grids(reader, grids[0], 1, &count, NULL) == SUDOKU_OK && count == 1);
    EXPECT(sudoku_reader_next_grids(reader, (uint8_t *)grids, 3, &count, &error) == SUDOKU_BAD_TEXT);
    EXPECT(count == 1 && memcmp(grids[0], reference, 81) == 0);
    EXPECT(error.line == 4 && strcmp(error.cause, "lost") == 0);
    EXPECT(sudoku_reader_next_grids(reader, (uint8_t *)grids, 3, &count, NULL) == SUDOKU_OK);
    EXPECT(count == 1 && grids[0][0] == 5);
    EXPECT(sudoku_reader_next(reader, &puzzle, NULL) == SUDOKU_OK && puzzle == NULL);
    sudoku_reader_free(reader);
    sudoku_reader_free(NULL);
}

static void files(void) {
    sudoku_reader *reader;
    const sudoku_puzzle *puzzle;
    FILE *file = fopen("tests/cases/text/sections-full.sdk", "rb");
    EXPECT(file != NULL && sudoku_reader_new(SUDOKU_ANY_SIZE, NULL, &reader) == SUDOKU_OK);
    EXPECT(sudoku_reader_next_from(reader, file, &puzzle, NULL) == SUDOKU_OK && puzzle != NULL);
    EXPECT(memcmp(puzzle->cells, reference, 81) == 0 && strcmp(puzzle->title, "Sample no. 1") == 0);
    EXPECT(puzzle->position[0] == 5 && puzzle->marks[1] == 2);
    EXPECT(sudoku_reader_next_from(reader, file, &puzzle, NULL) == SUDOKU_OK && puzzle == NULL);
    sudoku_reader_free(reader);
    fclose(file);

    /* A zero byte hides nothing, and no line is read before it is needed. */
    file = tmpfile();
    EXPECT(file != NULL && sudoku_reader_new(9, NULL, &reader) == SUDOKU_OK);
    fprintf(file, "%c%300s%s\n%s", 0, "", REFERENCE, REFERENCE);
    rewind(file);
    EXPECT(sudoku_reader_next_from(reader, file, &puzzle, NULL) == SUDOKU_OK && puzzle->line == 1);
    EXPECT(ftell(file) == 383);
    EXPECT(sudoku_reader_next_from(reader, file, &puzzle, NULL) == SUDOKU_OK && puzzle->line == 2);
    sudoku_reader_free(reader);
    fclose(file);

    file = fopen("/dev/null", "w");
    EXPECT(file != NULL && sudoku_reader_new(9, NULL, &reader) == SUDOKU_OK);
    EXPECT(sudoku_reader_next_from(reader, file, &puzzle, NULL) == SUDOKU_IO);
    EXPECT(sudoku_reader_next_from(reader, NULL, &puzzle, NULL) == SUDOKU_BAD_ARGUMENT);
    sudoku_reader_free(reader);
    fclose(file);
}

static void write_rows(FILE *file, int count) {
    for (int row = 0; row < count; row++) fputs(row == 8 ? "2........\n" : ".........\n", file);
    EXPECT(fflush(file) == 0);
}

static sudoku_status read_first(FILE *file) {
    sudoku_reader *reader;
    const sudoku_puzzle *puzzle;
    EXPECT(file != NULL && sudoku_reader_new(9, NULL, &reader) == SUDOKU_OK);
    sudoku_status status = sudoku_reader_next_from(reader, file, &puzzle, NULL);
    EXPECT((puzzle != NULL) == (status == SUDOKU_OK));
    sudoku_reader_free(reader);
    fclose(file);
    return status;
}

/* Of 17 rows, the first nine look like a sound grid. */
static void grids_that_touch(void) {
    FILE *file = tmpfile();
    write_rows(file, 17);
    rewind(file);
    EXPECT(read_first(file) == SUDOKU_BAD_TEXT);

    char text[200];
    file = fmemopen(text, sizeof text, "w+");
    write_rows(file, 17);
    rewind(file);
    EXPECT(read_first(file) == SUDOKU_BAD_TEXT);

    int ends[2];
    EXPECT(pipe(ends) == 0 && (file = fdopen(ends[1], "w")) != NULL);
    write_rows(file, 17);
    fclose(file);
    EXPECT(read_first(fdopen(ends[0], "r")) == SUDOKU_BAD_TEXT);

    /* A sender that waits after a grid is answered. */
    EXPECT(pipe(ends) == 0 && (file = fdopen(ends[1], "w")) != NULL);
    write_rows(file, 9);
    EXPECT(read_first(fdopen(ends[0], "r")) == SUDOKU_OK);
    fclose(file);

    sudoku_reader *reader;
    const sudoku_puzzle *puzzle;
    EXPECT(sudoku_reader_new(9, NULL, &reader) == SUDOKU_OK);
    EXPECT(sudoku_reader_expect_more(reader, true) == SUDOKU_OK);
    EXPECT(sudoku_reader_feed(reader, text, 90) == SUDOKU_OK);
    EXPECT(sudoku_reader_next(reader, &puzzle, NULL) == SUDOKU_OK && puzzle == NULL);
    EXPECT(sudoku_reader_expect_more(reader, false) == SUDOKU_OK);
    EXPECT(sudoku_reader_next(reader, &puzzle, NULL) == SUDOKU_OK && puzzle != NULL);
    sudoku_reader_free(reader);
    EXPECT(sudoku_reader_expect_more(NULL, true) == SUDOKU_BAD_ARGUMENT);
}

static void shapes(void) {
    uint8_t regions[625], cells[16], expected[16];
    uint32_t size;
    sudoku_shape *shape;
    sudoku_reader *reader;
    const sudoku_puzzle *puzzle;
    sudoku_text_error error;
    for (int i = 0; i < 16; i++) expected[i] = SMALL[i] == '.' ? 0 : (uint8_t)(SMALL[i] - '0');

    EXPECT(sudoku_parse_regions(TEXT("aaab\nacbb\ncccb\nddd"), regions, &size, &error) == SUDOKU_BAD_TEXT);
    EXPECT(error.line == 4);
    EXPECT(sudoku_parse_regions(TEXT("aaab\nacbb\ncccb\ndddd"), regions, &size, NULL) == SUDOKU_OK);
    EXPECT(size == 4 && regions[3] == 1 && regions[15] == 3);
    EXPECT(sudoku_shape_new_jigsaw(regions, 16, 0, &shape, NULL) == SUDOKU_OK);
    EXPECT(sudoku_shape_parse(shape, TEXT("...c ..da ad.. c..."), "ABCD", cells, NULL) == SUDOKU_OK);
    EXPECT(memcmp(cells, expected, 16) == 0);
    EXPECT(sudoku_shape_parse(shape, TEXT(REFERENCE), NULL, cells, NULL) == SUDOKU_BAD_TEXT);

#define STATED "{\"puzzle\":\"" SMALL "\",\"box\":\"2x2\",\"diagonal\":true}\n"
    EXPECT(sudoku_shape_parse(shape, TEXT(STATED), NULL, cells, NULL) == SUDOKU_BAD_TEXT);
    sudoku_shape_free(shape);
    EXPECT(sudoku_reader_new(SUDOKU_ANY_SIZE, NULL, &reader) == SUDOKU_OK);
    EXPECT(sudoku_reader_feed(reader, TEXT(STATED)) == SUDOKU_OK);
    EXPECT(sudoku_reader_next(reader, &puzzle, NULL) == SUDOKU_OK);
    EXPECT(puzzle->size == 4 && puzzle->diagonals && memcmp(puzzle->cells, expected, 16) == 0);
    EXPECT(sudoku_shape_box_width(puzzle->shape) == 2 && sudoku_shape_has_diagonals(puzzle->shape));
    EXPECT(puzzle->symbols == NULL);
    sudoku_reader_free(reader);
}

/* A shape comes with the puzzle only where its text states one. */
static void stated_rules(void) {
    sudoku_reader *reader;
    const sudoku_puzzle *puzzle;
#define SIX "..6...............4..2........13...."
    EXPECT(sudoku_reader_new(6, NULL, &reader) == SUDOKU_OK);
    EXPECT(sudoku_reader_feed(reader, TEXT(SIX "\n# diagonal: yes\n" SIX "\n")) == SUDOKU_OK);
    EXPECT(sudoku_reader_next(reader, &puzzle, NULL) == SUDOKU_OK);
    EXPECT(puzzle->size == 6 && puzzle->cells[2] == 6 && !puzzle->shape && !puzzle->diagonals);
    EXPECT(sudoku_reader_next(reader, &puzzle, NULL) == SUDOKU_OK);
    EXPECT(!puzzle->shape && puzzle->diagonals);
    sudoku_reader_free(reader);

#define KNIGHT "{\"puzzle\":\"W..............Z\",\"symbols\":\"WXYZ\",\"antiknight\":true}\n"
    EXPECT(sudoku_reader_new(SUDOKU_ANY_SIZE, NULL, &reader) == SUDOKU_OK);
    EXPECT(sudoku_reader_feed(reader, TEXT(KNIGHT)) == SUDOKU_OK);
    EXPECT(sudoku_reader_next(reader, &puzzle, NULL) == SUDOKU_OK);
    EXPECT(puzzle->cells[15] == 4 && strcmp(puzzle->symbols, "WXYZ") == 0);
    EXPECT(sudoku_shape_constraint_count(puzzle->shape) == 1);
    sudoku_reader_free(reader);
}

int main(void) {
    fill(reference, REFERENCE);
    one_puzzle();
    a_long_cause_is_cut_at_a_whole_character();
    chunks();
    files();
    grids_that_touch();
    shapes();
    stated_rules();
    return 0;
}
