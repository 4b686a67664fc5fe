// The C++ layer: values, exceptions, ranges and callbacks.
#include <sudoku.hpp>

#include <fstream>
#include <set>
#include <sstream>
#include <unordered_set>

#include "../c/expect.h"

using namespace std::chrono_literals;
using sudoku::grid;

namespace {

const grid puzzle(REFERENCE), solution(REFERENCE_SOLUTION);
const grid ambiguous("6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5.");

grid with_first_cell(std::uint8_t value) {
    grid changed = puzzle;
    changed(0, 0) = value;
    return changed;
}

template <class Exception = sudoku::error, class Body> Exception thrown(Body body) {
    try {
        static_cast<void>(body());
    } catch (const Exception &exception) {
        return exception;
    }
    throw std::logic_error("nothing was thrown");
}

bool says(const std::exception &exception, const char *words) {
    return std::string(exception.what()).find(words) != std::string::npos;
}

void values_and_errors() {
    EXPECT(sudoku::solve(puzzle) == solution && sudoku::solve_any(puzzle) == solution);
    EXPECT(sudoku::retries(puzzle) == 258);
    EXPECT(to_string(puzzle) == REFERENCE && grid(to_string(puzzle, sudoku::style::grid)) == puzzle);
    EXPECT(to_string(puzzle, {solution}, sudoku::style::svg, "Monday").find("Monday") != std::string::npos);
    EXPECT((std::unordered_set<grid>{puzzle, solution, puzzle}.size() == 2));

    const auto clash = thrown<sudoku::conflict_error>([] { return sudoku::solve(with_first_cell(1)); });
    EXPECT(says(clash, "r1c1 and r1c3") && clash.conflict.second == 2);
    EXPECT(thrown([] { return sudoku::solve(with_first_cell(2)); }).status == SUDOKU_NO_SOLUTION);
    EXPECT(says(thrown([] { return sudoku::count(with_first_cell('5')); }), "r1c1 holds 53"));
    EXPECT(thrown<sudoku::text_error>([] { return grid("123"); }).line == 1);
    EXPECT(thrown([] { return sudoku::retries(puzzle, 257); }).status == SUDOKU_LIMIT);

    EXPECT(!sudoku::find_conflict(puzzle) && sudoku::find_conflict(with_first_cell(1))->digit == 1);
    EXPECT(sudoku::can_place(puzzle, 0, 2) && !sudoku::can_place(puzzle, 0, 1));
    const auto marks = sudoku::candidates(puzzle);
    EXPECT(marks.has(0, 5) && !marks.has(0, 1) && sudoku::marks(to_string(marks)) == marks);
}

void callbacks() {
    std::set<grid> all;
    sudoku::each_solution(ambiguous, [&](const grid &found) { all.insert(found); });
    EXPECT(all.size() == 5 && sudoku::solutions(ambiguous, 3).size() == 3);
    const auto marks = sudoku::true_candidates(ambiguous);
    EXPECT(sudoku::count(marks, 9) == 5 && sudoku::solve(marks) == *all.begin());
    int calls = 0;
    sudoku::each_solution(marks, [&](const grid &) { return ++calls < 2; });
    EXPECT(calls == 2);

    EXPECT(thrown<int>([] { sudoku::each_solution(grid(), [](const grid &) { throw 7; }); }) == 7);
    sudoku::options how;
    const auto endless = [&] { return sudoku::count(grid(), UINT64_MAX, how); };
    how.progress = [](auto, auto) -> bool { throw 8; };
    EXPECT(thrown<int>(endless) == 8);
    EXPECT(thrown<int>([&] { return sudoku::steps(puzzle, how).size() + endless(); }) == 8);
    how.progress = [](auto, auto) { return false; };
    EXPECT(thrown(endless).status == SUDOKU_CANCELLED);
    how = {0, 0ms};
    EXPECT(thrown(endless).status == SUDOKU_CANCELLED);
    const grid empty[1];
    EXPECT(sudoku::count_batch(empty, UINT64_MAX, how).statuses[0] == SUDOKU_CANCELLED);
}

void batches() {
    std::vector<grid> grids{puzzle, with_first_cell(1), ambiguous};
    EXPECT((sudoku::count_batch(grids, 9).values == std::vector<std::uint64_t>{1, 0, 5}));
    EXPECT(thrown([&] { return sudoku::count_batch(grids, 0); }).status == SUDOKU_BAD_ARGUMENT);
    const auto solved = sudoku::solve_unique_batch(grids);
    EXPECT(solved.status == SUDOKU_CONFLICT && solved.statuses[2] == SUDOKU_OK);
    EXPECT((solved.values == std::vector<std::uint8_t>{1, 0, 0}));
    EXPECT(grids[0] == solution && grids[1] == with_first_cell(1));
    std::array<grid, 2> pair{puzzle, puzzle};
    EXPECT(sudoku::solve_batch({pair.data(), 1}).ok() && pair[0] == solution && pair[1] == puzzle);
    EXPECT(sudoku::solve_batch(std::vector<grid>()).ok());
}

void reading() {
    std::istringstream text(REFERENCE "\n" + std::string(REFERENCE, 80) + "\n" REFERENCE_SOLUTION);
    sudoku::reader reader(text);
    EXPECT(reader.next()->givens() == puzzle);
    EXPECT(thrown<sudoku::text_error>([&] { return reader.next(); }).line == 2);
    EXPECT(reader.next()->line == 3 && !reader.next() && !reader.next());
    std::istringstream wide("# " + std::string(5000, 'x') + "\n" REFERENCE "\r\n" REFERENCE "\r\n");
    EXPECT(sudoku::read_grids(wide) == std::vector<grid>(2, puzzle));
    const char *diagonal = "{\"puzzle\": \"" REFERENCE "\", \"box\": \"3x3\", \"diagonal\": true}";
    std::istringstream once(diagonal), twice(diagonal);
    EXPECT(sudoku::reader(once).next()->rules->has_diagonals());
    EXPECT(thrown([&] { return sudoku::read_grids(twice); }).status == SUDOKU_BAD_TEXT);
    std::istringstream knights("# constraint: anti-knight\n" REFERENCE);
    const sudoku::entry constrained = *sudoku::reader(knights).next();
    EXPECT(constrained.rules->constraint_count() == 1);
    EXPECT(thrown([&] { return constrained.givens(); }).status == SUDOKU_BAD_TEXT);
    // Only the second grid shows that the first has lost its last row.
    std::string rows;
    for (int row = 0; row < 17; row++) rows += row == 8 ? "2........\n" : ".........\n";
    std::istringstream touching(rows);
    EXPECT(thrown([&] { return sudoku::reader(touching).next(); }).status == SUDOKU_BAD_TEXT);
    std::ifstream missing("no such file");
    EXPECT(thrown([&] { return sudoku::read_grids(missing); }).status == SUDOKU_IO);
}

void logic() {
    grid played = puzzle;
    unsigned hardest = 0;
    for (const auto &step : sudoku::steps(puzzle)) {
        EXPECT(step.grid_before() == played && !step.explanation().empty());
        for (const auto placed : step.placements()) played[placed.cell] = placed.digit;
        hardest = std::max(hardest, step.difficulty());
    }
    EXPECT(played == solution && sudoku::rate(puzzle).er == hardest);
    const auto rated = sudoku::rate_batch(std::vector{puzzle, ambiguous});
    EXPECT(rated.values[0].er == hardest && rated.statuses[1] == SUDOKU_MULTIPLE);

    const sudoku::step kept = sudoku::hint(puzzle).steps.back();
    EXPECT(kept.placements().size() == 1 && to_string(kept).find("<svg") != std::string::npos);
    EXPECT(sudoku::hint(puzzle, {with_first_cell(2)}).mistakes.at(0).digit == 2);
    sudoku::position player{{}, sudoku::marks()};
    player.pencil->at(0) = 1 << 1;
    EXPECT(sudoku::mistakes(puzzle, player).at(0).kind == SUDOKU_MISTAKE_STRUCK_OUT);
}

void coaching() {
    sudoku::request game = sudoku::practice(SUDOKU_TECHNIQUE_XY_WING, 1);
    const sudoku::step wing = sudoku::hint(game).steps.at(0);
    EXPECT(wing.name() == "XY-wing" && wing.subtype().empty() && !wing.explanation_message());
    EXPECT(wing.parts().begin()->role == std::string("pincer") && wing.reasons().size() == wing.links().size());
    EXPECT(sudoku::rate(sudoku::request(wing.marks_before())).ed == 42);
    game.without = "wings";
    EXPECT(sudoku::hint(game).steps.at(0).name() != "XY-wing");
    for (auto next = sudoku::hint(game); !next.solved; next = sudoku::hint(game)) next.steps.at(0).apply(game);
    game.strategy = "luck";
    EXPECT(says(thrown([&] { return sudoku::steps(game); }), "coach or explainer"));

    sudoku::position player{{}, sudoku::marks()};
    player.pencil->at(0) = 1 << 1;
    sudoku::request asked(puzzle, player);
    asked.language = sudoku::language::parse("mistake.struck-out = In {cell} fehlt {digit}.");
    EXPECT(sudoku::hint(asked).mistake_texts.at(0) == "In r1c1 fehlt 5.");
    asked.notes = SUDOKU_NOTES_PARTIAL;
    asked.all = asked.messages = true;
    asked.cell = 11;
    asked.technique = "singles";
    const sudoku::step single = sudoku::hint(asked).steps.at(0);
    single.apply(player, SUDOKU_NOTES_PARTIAL);
    EXPECT(player.entries[11] == solution[11] && single.nudge_message()->kind == SUDOKU_VALUE_MESSAGE);

    EXPECT(sudoku::techniques().at(0).aliases.at(0) == "full house");
    EXPECT(sudoku::techniques(sudoku::language("ja")).size() == sudoku::techniques().size());
    EXPECT(thrown<sudoku::text_error>([] { return sudoku::language::parse("\nrow = Zeile"); }).line == 2);
}

void making() {
    sudoku::order order;
    order.level = SUDOKU_LEVEL_HARD;
    order.solution = solution;
    std::vector<grid> grids(3);
    EXPECT(sudoku::generate_batch(grids, {1, 4}, order).ok() && grids[2] == sudoku::generate({1, 6}, order));
    EXPECT(sudoku::rate(grids[0]).level == SUDOKU_LEVEL_HARD && sudoku::solve(grids[0]) == solution);
    order.max_givens = 16;
    EXPECT(says(thrown([&] { return sudoku::generate(1, order); }), "17"));
    EXPECT(sudoku::full_grid(2) == sudoku::solve(sudoku::generate(2)));

    grids.assign(2, solution);
    EXPECT(sudoku::minimize_batch(grids, 3).ok() && grids[1] == sudoku::minimize(solution, {3, 1}));
    EXPECT(sudoku::is_minimal_batch(grids).values[1] && !sudoku::is_minimal(solution));
    grids.assign(2, puzzle);
    EXPECT(sudoku::shuffle_batch(grids, 4).ok() && grids[0] == sudoku::shuffle(puzzle, 4) && grids[0] != puzzle);
    EXPECT(sudoku::canonical_batch(grids).ok() && grids[1] == sudoku::canonical(puzzle));
}

void hunting() {
    const std::string heart = ".XX...XX.XXXX.XXXXX..XXX..XX...X...XX.......X.X.....X...X...X.....X.X.......X....";
    sudoku::order order;
    order.pattern = sudoku::parse_pattern(heart);
    const grid made = sudoku::generate(1, order);
    for (std::size_t cell = 0; cell < 81; cell++) EXPECT((made.data()[cell] != 0) == (heart[cell] == 'X'));
    order.pattern.pop_back();
    EXPECT(says(thrown([&] { return sudoku::generate(1, order); }), "another size"));

    const std::vector<grid> minimal = sudoku::neighbors(puzzle, {1, 1, true});
    EXPECT(sudoku::is_minimal(minimal.at(0)) && minimal.size() < sudoku::neighbors(puzzle).size());
    EXPECT(sudoku::automorphisms(puzzle) == 1 && sudoku::automorphisms(grid()) == 1218998108160);
}

void shapes() {
    const sudoku::shape small(2, 2);
    unsigned seen = 0;
    small.each_solution(sudoku::board(16), [&](const sudoku::board &full) { seen += !small.find_conflict(full); });
    EXPECT(seen == 288 && small.count(sudoku::board(16), 1000) == 288);
    EXPECT(says(thrown([&] { return small.solve(small.parse("1....1..........")); }), "r1c1 and r2c2"));
    EXPECT(says(thrown([&] { return small.solve(sudoku::board(15)); }), "15 cells"));
    EXPECT(says(thrown([] { return sudoku::shape(6, 6); }), "25"));
    // The cause quotes the unknown name and is cut short, which must not split a character.
    for (std::string name : {"", "a", "aa"}) {
        while (name.size() < 200) name += "あ";
        const std::string cause = thrown([&] { return small.with({name}); }).what();
        EXPECT(cause.size() > 120 && cause.substr(cause.size() - 3) == "あ");
    }
    const sudoku::shape six(3, 2);
    const auto game = six.generate(1);
    const sudoku::step last = sudoku::steps(six, game.puzzle).back();
    EXPECT(last.board_before().size() == 36 && last.pencil_before().size() == 36);
    EXPECT(sudoku::rate(six, game.puzzle).ed == sudoku::hint(six, game.puzzle).steps.at(0).difficulty());
    const sudoku::shape_position nearly{sudoku::board(last.board_before().begin(), last.board_before().end())};
    EXPECT(sudoku::hint(six, game.puzzle, nearly).steps.at(0).name() == "last cell");
    EXPECT(says(thrown([&] { return sudoku::hint(six, game.puzzle, {{}, {1}}); }), "1 cells"));
    const auto rising = small.with({"thermometer r1c1 r1c2 r1c3", "thermometer r1c3 r1c4"});
    EXPECT(rising.count(sudoku::board(16), 1000) == 12);
    EXPECT(says(thrown([&] { return rising.solve(rising.parse("21..............")); }), "thermometer"));
    for (const auto &shape : {sudoku::shape(3, 2, SUDOKU_SHAPE_DIAGONALS), sudoku::shape::jigsaw("AAABCABBCCDBCDDD")}) {
        const auto made = shape.generate(5);
        EXPECT(shape.solve(shape.parse(shape.to_string(made.puzzle))) == made.solution);
    }
}

void variants() {
    const auto killer = sudoku::shape(2, 2).with({"cage r1c1 r1c2 r2c1 sum=6"});
    const sudoku::board broken = killer.parse("12..4..4........");
    EXPECT(says(thrown([&] { return killer.solve(broken); }), "r1c1, r1c2 and r2c1 break the cage rule"));
    const std::vector<sudoku::conflict> found = killer.conflicts(broken);
    EXPECT(found.size() == 2 && found[0].cells.size() == 3 && !found[1].constraint);
    EXPECT(killer.constraint(found[0].constraint.value()).find("\"sum\":6}") != std::string::npos);
    EXPECT(sudoku::conflicts(puzzle).empty() && sudoku::conflicts(with_first_cell(1)).at(0).digit == 1);
    EXPECT(says(thrown([] { return sudoku::conflicts(with_first_cell(10)); }), "r1c1 holds 10"));
    EXPECT(killer.true_candidates(sudoku::board(16))[5] == 1 << 3);
    std::vector<sudoku::shaped_board> boards{{killer, sudoku::board(16)}, {killer, broken}};
    EXPECT(sudoku::count_boards(boards, 1000).values == std::vector<std::uint64_t>({72, 0}));
    EXPECT(sudoku::solve_boards(boards).statuses[1] == SUDOKU_CONFLICT && boards[0].cells[5] == 4);
    std::vector<sudoku::board> answers{boards[0].cells, sudoku::board(15)};
    EXPECT(sudoku::grade_batch(boards, answers).values == std::vector({sudoku::grade::right, sudoku::grade::none}));
    std::vector<sudoku::grid> grids{puzzle};
    EXPECT(sudoku::grade_batch(grids, grids).values.at(0) == sudoku::grade::incomplete);
    EXPECT(sudoku::shape::boxless(4).regions()[0] == SUDOKU_NO_REGION);
    EXPECT(sudoku::shape::jigsaw("aa??aa??????????").regions()[2] == SUDOKU_NO_REGION);
}

void formats() {
    const auto killer = sudoku::shape(2, 2).with({"cage r1c1 r1c2 sum=3"});
    const sudoku::board givens = killer.parse("....3...........");
    std::istringstream link(sudoku::export_puzzle(killer, givens, sudoku::export_format::link, "Monday"));
    const auto read = sudoku::reader(link, SUDOKU_ANY_SIZE).next();
    EXPECT(read->cells == givens && read->title == "Monday" && read->rules->constraint_count() == 1);
    const auto own = killer.with({"sum r2c1 r3c3 sum=6"});
    EXPECT(says(thrown([&] { return export_puzzle(own, givens, sudoku::export_format::fpuzzles); }), "\"sum\""));
}

void ordering() {
    const sudoku::shape six(3, 2);
    sudoku::order order;
    order.variants = SUDOKU_VARIANT_KILLER;
    order.level = SUDOKU_LEVEL_EASY;
    order.min_cage_size = order.max_cage_size = 3;
    const sudoku::made killer = sudoku::generate_board(six, {1, 5}, order);
    EXPECT(killer.rules.constraint_count() == 12 && killer.puzzle == sudoku::board(36));
    EXPECT(killer.rules.solve(killer.puzzle) == killer.solution && killer.rating->level == SUDOKU_LEVEL_EASY);
    EXPECT(sudoku::effort(killer.rules, killer.puzzle) > 36);
    const auto two = sudoku::generate_boards(six, 2, {1, 4}, order);
    EXPECT(two.ok() && two.values.at(1)->solution == killer.solution);
    EXPECT(says(thrown([&] { return sudoku::generate(1, order); }), "a bare grid"));

    order = {};
    order.variants = SUDOKU_VARIANT_WINDOKU;
    EXPECT(says(thrown([&] { return sudoku::generate_boards(six, 2, 1, order); }), "windoku needs"));
    order.variants = SUDOKU_VARIANT_ANTI_KING;
    const auto none = sudoku::generate_boards(sudoku::shape(2, 2), 1, 1, order);
    EXPECT(none.status == SUDOKU_NO_SOLUTION && !none.values.at(0));
    EXPECT(says(thrown([&] { return sudoku::generate_board(sudoku::shape(2, 2), 1, order); }), "no grid obeys"));

    const std::vector<grid> grids{puzzle, solution};
    EXPECT((sudoku::effort_batch(grids).values == std::vector<std::uint32_t>{sudoku::effort(puzzle), 0}));
}

void games() {
    sudoku::request game(sudoku::shape(2, 2).with({"cage r1c1 r1c2 sum=3"}), sudoku::board(16));
    game.player.pencil.assign(16, 3);
    game.notes = SUDOKU_NOTES_PARTIAL;
    sudoku::enter(game, 0, 1);
    EXPECT(game.player.entries[0] == 1 && game.player.pencil[1] == 2 && game.player.pencil[15] == 3);
    std::istringstream file(sudoku::save(game));
    const sudoku::entry saved = sudoku::reader(file, SUDOKU_ANY_SIZE).next().value();
    EXPECT(saved.moves.entries == game.player.entries && saved.moves.pencil == game.player.pencil);
    EXPECT(saved.notes == game.notes && saved.rules->constraint_count() == 1);
}

void pictures() {
    sudoku::render_options how;
    EXPECT(render(puzzle, how) == to_string(puzzle, sudoku::style::svg));
    // A cell that is not marked yet is blank, and does not show the '!' of one with no candidate.
    sudoku::position player{{}, sudoku::marks()};
    player.pencil->at(0) = 1 << 1 | 1 << 4;
    const std::string game = render(puzzle, {sudoku::style::grid}, player);
    EXPECT(game.find("25") != std::string::npos && game.find('!') == std::string::npos);
    how.theme = sudoku::theme(R"({"base": "dark", "paper": "#abc"})");
    how.language = sudoku::language("ja");
    const auto knights = sudoku::shape(2, 2).with({"anti-knight"});
    const std::string drawn = render(knights, sudoku::board(16), how);
    EXPECT(drawn.find("#aabbcc") != std::string::npos && drawn.find("アンチナイト") != std::string::npos);
    EXPECT(says(thrown([] { return sudoku::theme("sepia"); }), "the themes are light and dark"));

    const sudoku::step first = sudoku::steps(puzzle).at(0);
    EXPECT(render(first, sudoku::reveal::where, {sudoku::style::line}) == first.nudge());
    EXPECT(render(first) == to_string(first) && render(first).find(">blocker<") != std::string::npos);
}

} // namespace

int main() {
    for (const auto test : {values_and_errors, callbacks, batches, reading, logic, coaching, making, hunting,
                            shapes, variants, ordering, formats, games, pictures})
        test();
}
