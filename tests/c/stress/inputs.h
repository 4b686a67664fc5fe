/* The puzzles that the calls are given, in a trial's buffers. */
#ifndef INPUTS_H
#define INPUTS_H

#include "trial.h"

#define EMPTY "................................................................................."
#define FIVE_SOLUTIONS "6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5."
/* Sparse, with many solutions, and slow for a search that guesses badly. */
#define TRAP "..342.............42.3..........9......78..5.........9...........2..........7...6"
#define MANY_RETRIES "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
#define NEEDS_CHAINS ".3....68..4..5..9...89....1.72..5......4....8.6..3.....15.247...84.........5.7..."
#define NEEDS_NESTED_CHAINS ".8...3...9..7....6....5.1...6.....4.7....9..3..2.8.........6.7.5.....2....14....9"
#define JIGSAW "AAABBBAACCBBADCCEBDDCCEEDDFFFEDFFFEE"

/* `count` grids to be changed, which repeat the grids of `text` in turn. */
static inline uint8_t *grids(trial *t, const char *text, size_t count) {
    uint8_t *cells = output(t, 81 * count, 1);
    size_t kinds = strlen(text) / 81;
    for (size_t i = 0; i < count; i++) {
        if (i < kinds) fill(cells + 81 * i, text + 81 * i);
        else memcpy(cells + 81 * i, cells + 81 * (i - kinds), 81);
    }
    return cells;
}

static inline uint8_t *grid(trial *t, const char *text) { return grids(t, text, 1); }

static inline const uint8_t *given(trial *t, const char *text) { return sealed(t, grid(t, text)); }

/* The pencil marks of a grid, in which an empty cell has every digit. */
static inline const uint16_t *marks(trial *t, const char *text) {
    uint16_t sets[81];
    for (int i = 0; i < 81; i++) sets[i] = text[i] == '.' ? 0x1FF : (uint16_t)(1 << (text[i] - '1'));
    return input(t, sets, 81, sizeof *sets);
}

/* Random pencil marks that take much guessing. */
static inline const uint16_t *hard_marks(trial *t) {
    uint16_t sets[81] = {0};
    uint64_t state = 1452;
    for (int i = 0; i < 729; i++) {
        state = state * 6364136223846793005u + 1442695040888963407u;
        if ((state >> 33) % 100 < 64) sets[i / 9] |= (uint16_t)(1 << i % 9);
    }
    return input(t, sets, 81, sizeof *sets);
}

/* Text with no NUL after it. */
static inline const char *bare_text(trial *t, const char *text) { return input(t, text, strlen(text), 1); }

static inline const char *string(trial *t, const char *text) { return input(t, text, strlen(text) + 1, 1); }

static inline const sudoku_options *options(trial *t) { return input(t, &t->options, 1, sizeof t->options); }

static inline size_t batch_size(trial *t) { return t->takes_long ? 50000 : t->grids; }

static inline sudoku_status *statuses(trial *t) { return output(t, batch_size(t), sizeof(sudoku_status)); }

#endif
