/* Grading answers. */
#include <string.h>

#include "expect.h"
#include "sudoku.h"

static void each_answer_has_its_grade_or_fails_alone(void) {
    enum { COUNT = 6 };
    uint8_t puzzle[81] = {[2] = 1}, cells[COUNT][81];
    sudoku_answer answers[COUNT];
    sudoku_status statuses[COUNT];
    sudoku_grade grades[COUNT];
    for (int i = 0; i < COUNT; i++) {
        memcpy(cells[i], puzzle, 81);
        EXPECT(sudoku_solve(cells[i], NULL) == SUDOKU_OK);
        answers[i] = (sudoku_answer){NULL, puzzle, cells[i]};
    }
    answers[0].cells = NULL;
    cells[1][80] = 10;
    cells[3][80] = 0;
    cells[4][80] = cells[4][79];
    cells[5][2] = 2;
    EXPECT(sudoku_grade_batch(answers, COUNT, statuses, grades, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(statuses[1] == SUDOKU_BAD_CELL && grades[0] == SUDOKU_GRADE_NONE && grades[1] == SUDOKU_GRADE_NONE);
    EXPECT(grades[2] == SUDOKU_GRADE_RIGHT && grades[3] == SUDOKU_GRADE_INCOMPLETE);
    EXPECT(grades[4] == SUDOKU_GRADE_BREAKS_RULE && grades[5] == SUDOKU_GRADE_CHANGES_GIVEN);
    EXPECT(sudoku_grade_batch(answers + 2, COUNT - 2, NULL, grades, NULL) == SUDOKU_OK);
    EXPECT(sudoku_grade_batch(answers, COUNT, NULL, NULL, NULL) == SUDOKU_BAD_ARGUMENT);
}

static void an_answer_is_held_to_the_rules_of_its_shape(void) {
    const uint8_t empty[16] = {0}, full[16] = {1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};
    sudoku_shape *plain, *diagonal;
    sudoku_grade grades[2];
    EXPECT(sudoku_shape_new(2, 2, 0, &plain, NULL) == SUDOKU_OK);
    EXPECT(sudoku_shape_new(2, 2, SUDOKU_SHAPE_DIAGONALS, &diagonal, NULL) == SUDOKU_OK);
    const sudoku_answer answers[] = {{plain, empty, full}, {diagonal, empty, full}};
    EXPECT(sudoku_grade_batch(answers, 2, NULL, grades, NULL) == SUDOKU_OK);
    EXPECT(grades[0] == SUDOKU_GRADE_RIGHT && grades[1] == SUDOKU_GRADE_BREAKS_RULE);
    sudoku_shape_free(plain);
    sudoku_shape_free(diagonal);
}

int main(void) {
    each_answer_has_its_grade_or_fails_alone();
    an_answer_is_held_to_the_rules_of_its_shape();
    return 0;
}
