/* The plain walk with bit masks, as a C programmer would write it. */
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint8_t *grid;
    unsigned rows[9], columns[9], boxes[9];
    uint8_t blanks[81];
    int blank_count;
    uint64_t retries;
} walk;

static bool go(walk *w, int depth) {
    if (depth == w->blank_count) return true;
    int cell = w->blanks[depth], row = cell / 9, column = cell % 9, box = row / 3 * 3 + column / 3;
    for (unsigned left = ~(w->rows[row] | w->columns[column] | w->boxes[box]) & 0x3fe; left; left &= left - 1) {
        unsigned bit = left & -left;
        w->rows[row] ^= bit, w->columns[column] ^= bit, w->boxes[box] ^= bit;
        if (go(w, depth + 1)) {
            w->grid[cell] = (uint8_t)__builtin_ctz(bit);
            return true;
        }
        w->rows[row] ^= bit, w->columns[column] ^= bit, w->boxes[box] ^= bit;
        w->retries++;
    }
    return false;
}

/* Solves a grid whose givens do not clash, and returns its retries. */
uint64_t plain_walk(uint8_t grid[81]) {
    walk w = {.grid = grid};
    for (int cell = 0; cell < 81; cell++) {
        unsigned bit = 1u << grid[cell];
        w.rows[cell / 9] |= bit, w.columns[cell % 9] |= bit, w.boxes[cell / 27 * 3 + cell % 9 / 3] |= bit;
        if (!grid[cell]) w.blanks[w.blank_count++] = (uint8_t)cell;
    }
    go(&w, 0);
    return w.retries;
}
