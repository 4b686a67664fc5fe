/* Other programs' formats through the C interface. */
#include <string.h>
#include <sudoku.h>

#include "expect.h"

/* Feeds `text` to a new reader, and returns its one puzzle. */
static const sudoku_puzzle *read_one(const char *text, sudoku_reader **reader) {
    const sudoku_puzzle *puzzle;
    EXPECT(sudoku_reader_new(SUDOKU_ANY_SIZE, NULL, reader) == SUDOKU_OK);
    EXPECT(sudoku_reader_feed(*reader, text, strlen(text)) == SUDOKU_OK);
    EXPECT(sudoku_reader_finish(*reader) == SUDOKU_OK);
    EXPECT(sudoku_reader_next(*reader, &puzzle, NULL) == SUDOKU_OK && puzzle && puzzle->shape);
    return puzzle;
}

static void rules_come_back_from_each_format(void) {
    sudoku_reader *reader, *again;
    const sudoku_puzzle *killer = read_one(".Shape~4x4.Cage~3~R1C1~R1C2.~R2C1_3", &reader);
    for (sudoku_export_format format = SUDOKU_EXPORT_JSON; format <= SUDOKU_EXPORT_LINK; format++) {
        char text[2048], cage[128];
        size_t length;
        EXPECT(sudoku_shape_export(killer->shape, killer->cells, NULL, "Monday", format, NULL, 0, &length,
                                   NULL) == SUDOKU_BUFFER_TOO_SMALL && length < sizeof text);
        EXPECT(sudoku_shape_export(killer->shape, killer->cells, NULL, "Monday", format, text, length + 1,
                                   NULL, NULL) == SUDOKU_OK);
        const sudoku_puzzle *copy = read_one(text, &again);
        EXPECT(memcmp(copy->cells, killer->cells, 16) == 0 && strcmp(copy->title, "Monday") == 0);
        EXPECT(sudoku_shape_constraint_count(copy->shape) == 1);
        EXPECT(sudoku_shape_format_constraint(copy->shape, 0, cage, sizeof cage, NULL) == SUDOKU_OK);
        EXPECT(strcmp(cage, "{\"type\":\"cage\",\"cells\":[\"r1c1\",\"r1c2\"],\"sum\":3}") == 0);
        sudoku_reader_free(again);
    }
    sudoku_reader_free(reader);
}

static void a_rule_that_fpuzzles_cannot_hold_is_named(void) {
    sudoku_reader *reader;
    sudoku_shape_error error;
    char text[2048];
    const sudoku_puzzle *own = read_one(".Sum~4~R1C1~R2C4", &reader);
    EXPECT(sudoku_shape_export(own->shape, own->cells, NULL, NULL, SUDOKU_EXPORT_LINK, text, sizeof text, NULL,
                               &error) == SUDOKU_BAD_ARGUMENT);
    EXPECT(strstr(error.cause, "\"sum\" at r1c1"));
    EXPECT(sudoku_shape_export(own->shape, own->cells, NULL, NULL, 3, text, sizeof text, NULL, &error) ==
           SUDOKU_BAD_ARGUMENT);
    EXPECT(strstr(error.cause, "format"));
    sudoku_reader_free(reader);
}

static void no_grid_is_given_if_rules_may_be_missing(void) {
    sudoku_reader *reader;
    uint8_t cells[4] = {0};
    const sudoku_puzzle *open = read_one("{\"grid\":[[{},{}],[{},{}]],\"ruleset\":\"Guess.\"}", &reader);
    EXPECT(sudoku_shape_solve(open->shape, cells, NULL) == SUDOKU_UNREAD_RULES && cells[0] == 0);
    sudoku_reader_free(reader);
}

int main(void) {
    rules_come_back_from_each_format();
    a_rule_that_fpuzzles_cannot_hold_is_named();
    no_grid_is_given_if_rules_may_be_missing();
    return 0;
}
