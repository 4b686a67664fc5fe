// Threads, timeouts and callbacks. Part of sudoku.hpp.
#ifndef SUDOKU_OPTIONS_HPP
#define SUDOKU_OPTIONS_HPP

#include <algorithm>
#include <chrono>
#include <exception>
#include <functional>
#include <optional>
#include <type_traits>

#include "error.hpp"

namespace sudoku {

/// How a long job runs.
struct options {
    /// The most threads to use. 0: one per core, where the job is large enough to gain.
    std::uint32_t threads = 0;
    /// Give up with SUDOKU_CANCELLED after this long.
    std::optional<std::chrono::milliseconds> timeout = {};
    /// Called on your thread with the work done and the total (0 if not known). False cancels.
    std::function<bool(std::uint64_t done, std::uint64_t total)> progress = {};
};

namespace detail {

/// One call of the library. What a callback throws waits here for that call to return.
class call {
public:
    explicit call(const options &how) : how_(how) {}

    /// Calls `function` with `arguments` and the options.
    template <class Function, class... Arguments>
    sudoku_status operator()(Function function, Arguments... arguments) {
        sudoku_options given = SUDOKU_OPTIONS_INIT;
        given.threads = how_.threads;
        if (how_.timeout) {
            const auto ms = std::clamp<std::int64_t>(how_.timeout->count(), 1, UINT32_MAX);
            given.timeout_ms = static_cast<std::uint32_t>(ms);
        }
        if (how_.progress) {
            given.user_data = this;
            given.progress = [](void *data, std::uint64_t done, std::uint64_t total) noexcept {
                auto &self = *static_cast<call *>(data);
                return self.guard([&] { return self.how_.progress(done, total); });
            };
        }
        const sudoku_status status = function(arguments..., &given);
        if (thrown_) std::rethrow_exception(thrown_);
        return status;
    }

    /// Calls a `function` whose `arguments` are followed by a visitor. `visit` gets the cells of
    /// each solution, and returns nothing or whether to go on.
    template <class Visit, class Function, class... Arguments>
    sudoku_status visiting(Visit visit, Function function, Arguments... arguments) {
        auto guarded = [&](const std::uint8_t *cells) { return guard([&] { return visit(cells); }); };
        const auto visitor = [](void *data, const std::uint8_t *cells) noexcept {
            return (*static_cast<decltype(guarded) *>(data))(cells);
        };
        return (*this)(function, arguments..., +visitor, &guarded);
    }

private:
    template <class Callback> bool guard(Callback callback) noexcept {
        if (thrown_) return false;
        try {
            if constexpr (std::is_void_v<decltype(callback())>) {
                callback();
                return true;
            } else {
                return static_cast<bool>(callback());
            }
        } catch (...) {
            thrown_ = std::current_exception();
            return false;
        }
    }

    const options &how_;
    std::exception_ptr thrown_;
};

} // namespace detail
} // namespace sudoku

#endif
