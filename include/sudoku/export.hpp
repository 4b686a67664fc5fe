// A puzzle with all its rules, for other programs. Part of sudoku.hpp.
#ifndef SUDOKU_EXPORT_HPP
#define SUDOKU_EXPORT_HPP

#include "shape.hpp"

namespace sudoku {

/// The library's JSON, that of f-puzzles, or a link that opens the puzzle in SudokuPad.
enum class export_format : sudoku_export_format {
    json = SUDOKU_EXPORT_JSON,
    fpuzzles = SUDOKU_EXPORT_FPUZZLES,
    link = SUDOKU_EXPORT_LINK,
};

/// One line that holds `puzzle` and its `rules`. The error for a rule that f-puzzles cannot hold
/// names that rule.
inline std::string export_puzzle(const shape &rules, const board &puzzle, export_format format,
                                 const std::string &title = {}, const board &solution = {}) {
    const auto write = [&](sudoku_style, char *buffer, std::size_t size, std::size_t *length) {
        sudoku_shape_error fault{};
        const sudoku_status status = sudoku_shape_export(
            rules.get(), rules.checked_data(puzzle), solution.empty() ? nullptr : rules.checked_data(solution),
            detail::or_null(title), sudoku_export_format(format), buffer, size, length, &fault);
        if (status == SUDOKU_BAD_ARGUMENT) throw error(status, fault.cause);
        return status;
    };
    return detail::write(style::line, write);
}

} // namespace sudoku

#endif
