// libsudoku for C++17: a header-only layer over sudoku.h, which states each call's contract.
//
// A call on one grid throws sudoku::error if it fails. A batch returns a status for each grid. What
// your callback throws stops the work, and is thrown again once the library has returned.
#ifndef SUDOKU_HPP
#define SUDOKU_HPP

#include "sudoku/batch.hpp"
#include "sudoku/conflicts.hpp"
#include "sudoku/error.hpp"
#include "sudoku/export.hpp"
#include "sudoku/game.hpp"
#include "sudoku/grade.hpp"
#include "sudoku/grid.hpp"
#include "sudoku/language.hpp"
#include "sudoku/logic.hpp"
#include "sudoku/made.hpp"
#include "sudoku/make.hpp"
#include "sudoku/options.hpp"
#include "sudoku/read.hpp"
#include "sudoku/render.hpp"
#include "sudoku/request.hpp"
#include "sudoku/shape.hpp"
#include "sudoku/solve.hpp"

#endif
