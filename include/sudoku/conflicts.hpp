// Every clash on a board. Part of sudoku.hpp.
#ifndef SUDOKU_CONFLICTS_HPP
#define SUDOKU_CONFLICTS_HPP

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "../sudoku.h"

namespace sudoku {

/// Filled cells that break a rule together.
struct conflict {
    /// Their indices in reading order.
    std::vector<std::uint16_t> cells;
    /// Such as "r1c1, r1c2 and r1c3 break the cage rule".
    std::string message;
    /// Which of the shape's constraints is broken, unless a house is.
    std::optional<std::size_t> constraint;
    /// The house in which they repeat a digit, or SUDOKU_HOUSE_NONE.
    sudoku_house house;
    /// The digit of the last cell.
    std::uint8_t digit;
};

namespace detail {

/// Does sudoku_find_conflicts, into `found`.
inline sudoku_status find_conflicts(const sudoku_shape *shape, const std::uint8_t *cells,
                                    std::vector<conflict> &found) {
    sudoku_conflicts *all = nullptr;
    const sudoku_status status = sudoku_find_conflicts(shape, cells, &all);
    const std::unique_ptr<sudoku_conflicts, void (*)(sudoku_conflicts *)> owner(all, sudoku_conflicts_free);
    for (std::size_t index = 0; index < sudoku_conflicts_count(all); index++) {
        const sudoku_conflict_details &one = *sudoku_conflicts_get(all, index);
        found.push_back({{one.cells, one.cells + one.cell_count}, one.message, {}, one.house, one.digit});
        if (one.constraint != SIZE_MAX) found.back().constraint = one.constraint;
    }
    return status;
}

} // namespace detail
} // namespace sudoku

#endif
