/* A caller may be built against a longer struct than this library knows, but no shorter one. */
#include <string.h>
#include <sudoku.h>

#include "expect.h"

typedef struct {
    sudoku_options known;
    uint64_t added;
} newer_options;

/* The copy has exactly `size` bytes, so that Valgrind sees any read past them. */
static sudoku_status count_empty(const void *options, size_t size, uint64_t limit) {
    const uint8_t empty[81] = {0};
    uint64_t count = 0;
    void *copy = malloc(size);
    EXPECT(copy);
    sudoku_status status = sudoku_count(empty, limit, &count, memcpy(copy, options, size));
    free(copy);
    EXPECT(status != SUDOKU_OK || count == limit);
    return status;
}

static void a_request_and_render_options_can_grow(void) {
    const uint8_t empty[81] = {0};
    char line[82];
    for (uint64_t added = 0; added <= 1; added++) {
        struct { sudoku_request known; uint64_t added; } request = {{sizeof request, .givens = empty}, added};
        struct { sudoku_render_options known; uint64_t added; } options = {{.struct_size = sizeof options}, added};
        sudoku_status expected = added ? SUDOKU_BAD_ARGUMENT : SUDOKU_OK;
        EXPECT(sudoku_request_check(&request.known, NULL, 0) == expected);
        EXPECT(sudoku_render_board(NULL, empty, NULL, NULL, &options.known, SUDOKU_STYLE_LINE, line, 82, NULL) ==
               expected);
    }
}

int main(void) {
    a_request_and_render_options_can_grow();
    sudoku_options options = SUDOKU_OPTIONS_INIT;
    EXPECT(count_empty(&options, sizeof options, 1000) == SUDOKU_OK);
    for (options.struct_size = sizeof(size_t); options.struct_size < sizeof options; options.struct_size++)
        EXPECT(count_empty(&options, options.struct_size, 1000) == SUDOKU_BAD_ARGUMENT);

    newer_options newer = {SUDOKU_OPTIONS_INIT, 0};
    newer.known.struct_size = sizeof newer;
    EXPECT(count_empty(&newer, sizeof newer, 1000) == SUDOKU_OK);
    newer.added = 1;
    EXPECT(count_empty(&newer, sizeof newer, 1000) == SUDOKU_BAD_ARGUMENT);
    return 0;
}
