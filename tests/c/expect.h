/* What the C tests share. Unlike assert, EXPECT does not vanish under NDEBUG. */
#ifndef EXPECT_H
#define EXPECT_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define EXPECT(condition)                                                            \
    do {                                                                             \
        if (!(condition)) {                                                          \
            fprintf(stderr, "%s:%d: expected %s\n", __FILE__, __LINE__, #condition); \
            exit(1);                                                                 \
        }                                                                            \
    } while (0)

/* What main returns if the test cannot run here. */
static inline int skipped(const char *reason) {
    puts(reason);
    return 77;
}

#define REFERENCE "..1..396..4..97....87.....5.....934..5......6...16.2.....6....96.....1....3.8...."
#define REFERENCE_SOLUTION "521843967346597812987216435862759341154328796739164258478631529695472183213985674"

/* Fills a grid from 81 digits and dots. */
static inline void fill(uint8_t grid[81], const char *text) {
    for (int i = 0; i < 81; i++) grid[i] = text[i] == '.' ? 0 : (uint8_t)(text[i] - '0');
}

#endif
