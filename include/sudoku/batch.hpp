// Ranges of grids, and the results of batch calls. Part of sudoku.hpp.
#ifndef SUDOKU_BATCH_HPP
#define SUDOKU_BATCH_HPP

#include <iterator>
#include <utility>
#include <vector>

#include "grid.hpp"
#include "options.hpp"

namespace sudoku {

/// A view of items that lie side by side: a vector, an array, a std::span, or a pointer and a count.
template <class T> class span {
public:
    span(T *items, std::size_t count) : items_(items), count_(count) {}
    template <class Range, class = std::enable_if_t<std::is_convertible_v<
                               decltype(std::data(std::declval<Range &>())), T *>>>
    span(Range &&range) : span(std::data(range), std::size(range)) {
        static_assert(sizeof(*std::data(range)) == sizeof(T), "the items must be exactly of type T");
    }

    T *data() const { return items_; }
    T *begin() const { return items_; }
    T *end() const { return items_ + count_; }
    std::size_t size() const { return count_; }
    bool empty() const { return count_ == 0; }
    T &operator[](std::size_t index) const { return items_[index]; }

private:
    T *items_;
    std::size_t count_;
};

/// How a batch went. A grid that failed, or that a cancel left undone, is untouched.
struct [[nodiscard]] batch {
    /// SUDOKU_OK if every grid succeeded; else SUDOKU_CANCELLED, or the first failed grid's status.
    sudoku_status status = SUDOKU_OK;
    std::vector<sudoku_status> statuses = {};

    bool ok() const { return status == SUDOKU_OK; }
};

/// A batch with a result for each grid, which is zero where the grid failed.
template <class T> struct [[nodiscard]] batch_of : batch {
    std::vector<T> values = {};
};

namespace detail {

inline std::uint8_t *bytes(span<grid> grids) { return reinterpret_cast<std::uint8_t *>(grids.data()); }
inline const std::uint8_t *bytes(span<const grid> grids) {
    return reinterpret_cast<const std::uint8_t *>(grids.data());
}

/// A failure that no grid accounts for is one of the whole call.
inline void finish(batch &result, sudoku_status status) {
    result.status = status;
    const auto &all = result.statuses;
    if (status != SUDOKU_CANCELLED && std::find(all.begin(), all.end(), status) == all.end()) {
        ensure(status);
    }
}

/// Calls `function` with the grids, their count, `arguments`, the statuses and the options.
template <class Function, class... Arguments>
batch in_place(const options &how, Function function, span<grid> grids, Arguments... arguments) {
    batch result{SUDOKU_OK, std::vector<sudoku_status>(grids.size())};
    finish(result, call(how)(function, bytes(grids), grids.size(), arguments..., result.statuses.data()));
    return result;
}

/// The same, with the results after the statuses.
template <class T, class Function, class Grid, class... Arguments>
batch_of<T> with_values(const options &how, Function function, span<Grid> grids, Arguments... arguments) {
    batch_of<T> result{{SUDOKU_OK, std::vector<sudoku_status>(grids.size())}, std::vector<T>(grids.size())};
    finish(result, call(how)(function, bytes(grids), grids.size(), arguments..., result.statuses.data(),
                             result.values.data()));
    return result;
}

} // namespace detail
} // namespace sudoku

#endif
