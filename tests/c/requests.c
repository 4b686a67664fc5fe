/* Hints by request: what can be asked, steps as data, languages, techniques and practice. */
#include <string.h>
#include <sudoku.h>

#include "expect.h"

static bool same(const char *text, const char *expected) { return text && strcmp(text, expected) == 0; }

static sudoku_steps *hint_for(const sudoku_request *request) {
    sudoku_steps *steps;
    EXPECT(sudoku_request_hint(request, &steps, NULL) == SUDOKU_OK);
    return steps;
}

static sudoku_technique first_technique(const sudoku_request *request) {
    sudoku_steps *steps = hint_for(request);
    const sudoku_step *step = sudoku_steps_get(steps, 0);
    sudoku_technique technique = step ? step->technique : SUDOKU_TECHNIQUE_NONE;
    EXPECT(!sudoku_steps_solved(steps) && !sudoku_steps_mistake(steps, 0));
    sudoku_steps_free(steps);
    return technique;
}

static sudoku_request request_in(const sudoku_position *position) {
    sudoku_request request = SUDOKU_REQUEST_INIT;
    request.shape = position->shape;
    request.givens = position->givens;
    request.entries = position->entries;
    request.marks = position->marks;
    return request;
}

static void questions(void) {
    uint8_t givens[81], cell = 0;
    sudoku_request request = SUDOKU_REQUEST_INIT;
    fill(givens, REFERENCE_SOLUTION);
    givens[0] = givens[80] = 0;
    request.givens = givens;
    EXPECT(first_technique(&request) == SUDOKU_TECHNIQUE_LAST_CELL);
    request.without = "full house, hidden-single";
    EXPECT(first_technique(&request) == SUDOKU_TECHNIQUE_NAKED_SINGLE);
    request.without = NULL;
    request.technique = "fish";
    EXPECT(first_technique(&request) == SUDOKU_TECHNIQUE_NONE);

    request.technique = "naked single";
    request.flags = SUDOKU_REQUEST_ALL;
    sudoku_steps *steps = hint_for(&request);
    EXPECT(sudoku_steps_count(steps) == 2);
    sudoku_steps_free(steps);
    request.cell = &cell;
    for (; cell <= 80; cell += 80) {
        steps = hint_for(&request);
        EXPECT(sudoku_steps_count(steps) == 1 && sudoku_steps_get(steps, 0)->placements->cell == cell);
        sudoku_steps_free(steps);
    }
}

static void expect_refusal(sudoku_request request, const char *reason) {
    char cause[200];
    sudoku_steps *steps = NULL;
    EXPECT(sudoku_request_hint(&request, &steps, NULL) == SUDOKU_BAD_ARGUMENT && !steps);
    EXPECT(sudoku_request_check(&request, NULL, 0) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_request_check(&request, cause, sizeof cause) == SUDOKU_BAD_ARGUMENT && strstr(cause, reason));
}

static void refusals(void) {
    const uint8_t givens[81] = {0}, cell = 81;
    const uint16_t marks[81] = {0};
    const size_t size = sizeof(sudoku_request);
    expect_refusal((sudoku_request){.struct_size = size}, "givens or candidates");
    expect_refusal((sudoku_request){size, .givens = givens, .candidates = marks}, "givens or candidates");
    expect_refusal((sudoku_request){size - 1, .givens = givens}, "SUDOKU_REQUEST_INIT");
    expect_refusal((sudoku_request){size, .givens = givens, .flags = 1 << 9}, "lacks");
    expect_refusal((sudoku_request){size, .givens = givens, .notes = 2}, "notes");
    expect_refusal((sudoku_request){size, .givens = givens, .cell = &cell}, "cell");
    expect_refusal((sudoku_request){size, .givens = givens, .strategy = "luck"}, "coach");
    expect_refusal((sudoku_request){size, .givens = givens, .without = "luck"}, "family");
    EXPECT(sudoku_request_check(&(sudoku_request){size, .givens = givens}, NULL, 0) == SUDOKU_OK);
    EXPECT(sudoku_request_check(NULL, NULL, 0) == SUDOKU_BAD_ARGUMENT);
}

/* Even a call that has no use for the player's entries and marks refuses those that do not fit. */
static void progress_out_of_range(void) {
    const uint8_t entries[81] = {10};
    const uint16_t marks[81] = {1 << 9};
    sudoku_position *start;
    EXPECT(sudoku_practice(SUDOKU_TECHNIQUE_NAKED_PAIR, 1, 0, 0, &start, NULL) == SUDOKU_OK);
    sudoku_request requests[2] = {request_in(start), request_in(start)};
    requests[0].entries = entries;
    requests[1].marks = marks;
    for (const sudoku_request *request = requests; request < requests + 2; request++) {
        sudoku_steps *steps = NULL;
        sudoku_rating rating;
        uint32_t effort;
        size_t length;
        const sudoku_status status = sudoku_request_check(request, NULL, 0);
        EXPECT(status == SUDOKU_BAD_CELL);
        EXPECT(sudoku_request_hint(request, &steps, NULL) == status && !steps);
        EXPECT(sudoku_request_explain(request, &steps, NULL) == status && !steps);
        EXPECT(sudoku_request_rate(request, &rating, NULL) == status);
        EXPECT(sudoku_request_effort(request, &effort, NULL) == status);
        EXPECT(sudoku_request_save(request, NULL, 0, &length) == status);
    }
    sudoku_position_free(start);
}

/* Following hints ends the game, with marks that start empty and with none. */
static void applying(bool keeps_marks, sudoku_notes notes) {
    sudoku_position *start;
    uint8_t entries[81] = {0};
    uint16_t marks[81] = {0};
    EXPECT(sudoku_practice(SUDOKU_TECHNIQUE_NAKED_PAIR, 1, 0, 0, &start, NULL) == SUDOKU_OK);
    sudoku_request request = request_in(start);
    request.entries = entries;
    request.marks = keeps_marks ? marks : NULL;
    request.notes = notes;
    bool is_solved = false;
    for (int hints = 0; !is_solved; hints++) {
        sudoku_steps *steps = hint_for(&request);
        const sudoku_step *step;
        for (size_t i = 0; (step = sudoku_steps_get(steps, i)) != NULL; i++)
            EXPECT(sudoku_step_apply(step, entries, keeps_marks ? marks : NULL, notes) == SUDOKU_OK);
        is_solved = sudoku_steps_solved(steps);
        sudoku_steps_free(steps);
        EXPECT(hints < 729);
    }
    EXPECT(sudoku_step_apply(NULL, entries, marks, notes) == SUDOKU_BAD_ARGUMENT);
    sudoku_position_free(start);
}

static const sudoku_value *argument(const sudoku_value *message, const char *name) {
    EXPECT(message->kind == SUDOKU_VALUE_MESSAGE);
    size_t i = 0;
    while (i < message->item_count && !same(message->items[i].name, name)) i++;
    EXPECT(i < message->item_count);
    return &message->items[i];
}

static void steps_as_data(void) {
    sudoku_position *position;
    EXPECT(sudoku_practice(sudoku_technique_named("y-wing"), 1, 0, 0, &position, NULL) == SUDOKU_OK);
    sudoku_request request = request_in(position);
    request.flags = SUDOKU_REQUEST_MESSAGES;
    sudoku_steps *steps = hint_for(&request);
    const sudoku_step *step = sudoku_steps_get(steps, 0);
    EXPECT(same(step->name, "XY-wing") && !step->subtype && same(step->focus.role, "focus"));
    size_t pivots = 0;
    for (size_t i = 0; i < step->part_count; i++)
        pivots += same(step->parts[i].role, "pivot") && step->parts[i].candidate_count == 2;
    EXPECT(pivots == 1 && step->link_count > 0);
    for (size_t i = 0; i < step->link_count; i++) {
        bool is_in_cell = step->links[i].from.cell == step->links[i].to.cell;
        EXPECT(is_in_cell == same(step->reasons[i].name, "cell"));
        EXPECT(is_in_cell == (step->reasons[i].house.kind == SUDOKU_HOUSE_NONE));
    }
    EXPECT(strncmp(step->nudge_message->text, "nudge.", 6) == 0);
    const sudoku_value *removals = argument(argument(step->explanation_message, "conclusion"), "removals");
    EXPECT(removals->kind == SUDOKU_VALUE_LIST && same(removals->text, "clauses"));
    const sudoku_value *cell = argument(removals->items, "cells")->items;
    EXPECT(cell->kind == SUDOKU_VALUE_CELL && cell->cell == step->eliminations->cell);

    /* The same candidates, posted as a puzzle of their own. */
    sudoku_request posted = SUDOKU_REQUEST_INIT;
    sudoku_rating rating;
    posted.candidates = step->marks;
    EXPECT(first_technique(&posted) == SUDOKU_TECHNIQUE_XY_WING);
    EXPECT(sudoku_request_rate(&posted, &rating, NULL) == SUDOKU_OK && rating.ed == 42);
    sudoku_steps_free(steps);
    sudoku_position_free(position);

    EXPECT(sudoku_practice(SUDOKU_TECHNIQUE_BRUTE_FORCE, 1, 0, 0, &position, NULL) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_practice(SUDOKU_TECHNIQUE_JELLYFISH, 1, 0, 1, &position, NULL) == SUDOKU_LIMIT);
}

static void chains_with_groups(void) {
    sudoku_position *position;
    EXPECT(sudoku_practice(SUDOKU_TECHNIQUE_GROUPED_AIC, 1, 0, 0, &position, NULL) == SUDOKU_OK);
    const sudoku_request request = request_in(position);
    sudoku_steps *steps = hint_for(&request);
    const sudoku_step *step = sudoku_steps_get(steps, 0);
    size_t ends = 0;
    for (size_t i = 0; i < step->link_count; i++) {
        const sudoku_part *group = step->groups[i].to;
        EXPECT(!group || (same(group->role, "group") && group->cells[0] == step->links[i].to.cell));
        ends += group != NULL;
    }
    EXPECT(ends > 0 && strchr(step->eureka, '='));
    sudoku_steps_free(steps);
    sudoku_position_free(position);
}

static void languages(void) {
    const char *german = "mistake.wrong-entry = In {cell} ist {digit} falsch.\nrow = Zeile";
    uint8_t givens[81], entries[81] = {4};
    sudoku_language *language;
    sudoku_text_error error;
    EXPECT(sudoku_language_new("xx", &language) == SUDOKU_BAD_ARGUMENT);
    EXPECT(sudoku_language_parse(german, strlen(german), &language, &error) == SUDOKU_BAD_TEXT);
    EXPECT(error.line == 2 && strstr(error.cause, "row"));
    EXPECT(sudoku_language_parse(german, strcspn(german, "\n"), &language, NULL) == SUDOKU_OK);
    fill(givens, REFERENCE);
    sudoku_request request = {sizeof request, .givens = givens, .entries = entries, .language = language};
    sudoku_steps *steps = hint_for(&request);
    sudoku_language_free(language);
    EXPECT(same(sudoku_steps_mistake_text(steps, 0), "In r1c1 ist 4 falsch.") && !sudoku_steps_mistake_text(steps, 1));
    sudoku_steps_free(steps);

    EXPECT(sudoku_language_new("ja-JP", &language) == SUDOKU_OK);
    request = (sudoku_request){sizeof request, .givens = givens, .technique = "naked single", .language = language};
    fill(givens, REFERENCE_SOLUTION);
    givens[0] = 0;
    steps = hint_for(&request);
    EXPECT(same(sudoku_steps_get(steps, 0)->name, "裸のシングル"));
    sudoku_steps_free(steps);
    sudoku_language_free(language);
}

static void techniques(void) {
    sudoku_techniques *list;
    const sudoku_technique_info *info;
    size_t count = 0;
    EXPECT(sudoku_techniques_new(NULL, &list) == SUDOKU_OK);
    for (; (info = sudoku_techniques_get(list, count)) != NULL; count++) {
        EXPECT(same(info->name, sudoku_technique_name(info->technique)) && info->strategy_count > 0);
        for (size_t i = 0; i < info->alias_count; i++)
            EXPECT(sudoku_technique_named(info->aliases[i]) == info->technique);
    }
    info = sudoku_techniques_get(list, 0);
    EXPECT(same(info->family, "singles") && same(info->strategies[0], "coach") && strlen(info->lesson) > 0);
    EXPECT(!same(sudoku_technique_name((sudoku_technique)count), "unknown"));
    EXPECT(same(sudoku_technique_name((sudoku_technique)(count + 1)), "unknown"));
    EXPECT(sudoku_technique_named("luck") == SUDOKU_TECHNIQUE_NONE && !sudoku_technique_named(NULL));
    sudoku_techniques_free(list);
}

int main(void) {
    questions();
    refusals();
    progress_out_of_range();
    applying(false, SUDOKU_NOTES_FULL);
    applying(true, SUDOKU_NOTES_FULL);
    applying(true, SUDOKU_NOTES_PARTIAL);
    steps_as_data();
    chains_with_groups();
    languages();
    techniques();
    return 0;
}
