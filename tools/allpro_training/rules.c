/* Quick Count's rules, as sideline.quick_count has them, less all that self-play can do without.
 * A card is its place among the deck's different cards, sorted. A heap counts each of them. */

#include <stdint.h>
#include <string.h>

enum { MOST_CARDS = 24, MOST_COPIES = 128, MOST_ACTIONS = 12, NONE = -1 };
enum { HAND_SIZE = 3, GOAL_LINE = 100, KICKABLE = 30, QUARTERS = 4, IDLE_TURNS = 4 };
enum { CATCH, FIELD_GOAL, PASS, PENALTY, RUN };
enum { MUST_PLAY, NO_PUT_BACK, SCORE_ENDS_TURN, IMMEDIATE_PENALTY_ONLY, PICK_IT_UP, RULES };
typedef enum { CALLING, GIVING, PICKING, PLAYING, WINDOW, OVER } Phase;
/* An action is named by the Step of prospects.py that it leads to. */
typedef enum {
  DREW, TOOK, PLAYED, DISCARDED, FLAGGED_LATE, FLAGGED, LET_STAND, CALLED, DID_NOT_CALL, GAVE, STEPS
} Step;

typedef struct {
  int players, rules[RULES], cards, size, penalty;
  int kind[MOST_CARDS], yards[MOST_CARDS], copies[MOST_CARDS], mate[MOST_CARDS];
} Setup;
typedef struct { int8_t of[MOST_CARDS]; int size; } Heap;
typedef struct { Step step; int card; } Action;
typedef struct { Heap cards; int yards; } Drive;
typedef struct { int card, yards, points, can_cancel; Drive before; } Play;

typedef struct {
  Setup setup;
  uint64_t chance;
  int deck[MOST_COPIES], deck_left, pile[MOST_COPIES], pile_size;
  Heap set_aside, hands[4], shown[4], confided[4];
  Drive drives[2];
  Play latest[2];
  int quarter, scores[2], quarter_points[2], half_leads[4];
  int starter, turn, seat, idle_turns, taken, must_discard;
  Phase phase;
  Action legal[MOST_ACTIONS];
  int choices;
} Game;

#define EACH_CARD(game) for (int card = 0; card < (game)->setup.cards; card++)
#define RULE(game, name) ((game)->setup.rules[name])

static int partner_of(int seat) { return (seat + 2) % 4; }
static int needed_by(const Game *g, int side) { return GOAL_LINE - g->drives[side].yards; }
static int top_of(const Game *g) { return g->pile[g->pile_size - 1]; }
static void add(Heap *heap, int card, int copies) { heap->of[card] += copies, heap->size += copies; }
static int holds(const Heap *heap, int card) { return card != NONE && heap->of[card]; }

/* A pass brings its catch. */
static void add_play(const Game *g, Heap *heap, int card, int copies) {
  add(heap, card, copies);
  if (g->setup.kind[card] == PASS) add(heap, g->setup.mate[card], copies);
}

/* SplitMix64 */
int below(uint64_t *chance, int limit) {
  uint64_t bits = *chance += 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return (bits ^ bits >> 31) % limit;
}

/* The clock */

static void begin_quarter(Game *g, const Heap *cards) {
  g->deck_left = g->pile_size = 0;
  EACH_CARD(g) for (int copy = 0; copy < cards->of[card]; copy++) g->deck[g->deck_left++] = card;
  for (int place = g->deck_left - 1; place > 0; place--) {
    int other = below(&g->chance, place + 1), card = g->deck[place];
    g->deck[place] = g->deck[other], g->deck[other] = card;
  }
  g->quarter++;
  g->set_aside = (Heap){0};
  for (int side = 0; side < 2; side++) g->latest[side].can_cancel = g->quarter_points[side] = 0;
}

static void draw(Game *g, int seat, int count) {
  while (count-- && g->deck_left) {
    add(&g->hands[seat], g->deck[--g->deck_left], 1);
    g->idle_turns = 0;
    if (!g->deck_left && g->quarter % 2) {
      Heap cards = g->set_aside;
      for (int place = 0; place < g->pile_size; place++) add(&cards, g->pile[place], 1);
      begin_quarter(g, &cards);
    }
  }
}

static void begin_turn(Game *g, int seat);

static void deal(Game *g, int starter) {
  Heap cards = {0};
  EACH_CARD(g) add(&cards, card, g->setup.copies[card]);
  begin_quarter(g, &cards);
  for (int seat = 0; seat < g->setup.players; seat++) {
    g->hands[seat] = g->shown[seat] = g->confided[seat] = (Heap){0};
    draw(g, seat, HAND_SIZE);
  }
  g->pile[g->pile_size++] = g->deck[--g->deck_left];
  g->drives[0] = g->drives[1] = (Drive){0};
  begin_turn(g, g->starter = starter);
}

static void end_half(Game *g, int is_sudden) {
  int lead = g->half_leads[(g->quarter - 1) / 2] = g->scores[0] - g->scores[1];
  if (!is_sudden && g->quarter % QUARTERS) deal(g, (g->starter + 1) % g->setup.players);
  else if (g->quarter == QUARTERS && !lead) deal(g, below(&g->chance, g->setup.players));
  else g->phase = OVER, g->choices = 0;
}

/* Who is asked next, and what they may do */

static void ask(Game *g, int seat, Phase phase) { g->seat = seat, g->phase = phase, g->choices = 0; }
static void allow(Game *g, Step step, int card) { g->legal[g->choices++] = (Action){step, card}; }
static int pile_is_open(const Game *g) { return g->pile_size && g->idle_turns <= IDLE_TURNS; }

/* The longest first, and a pass before a run of the same length. */
static void allow_gains(Game *g, const Heap *hand, int needed) {
  const Setup *s = &g->setup;
  EACH_CARD(g) {
    if (!hand->of[card] || s->yards[card] > needed) continue;
    if (s->kind[card] != RUN && !(s->kind[card] == PASS && holds(hand, s->mate[card]))) continue;
    int place = g->choices++;
    for (; place && s->yards[g->legal[place - 1].card] < s->yards[card]; place--)
      g->legal[place] = g->legal[place - 1];
    g->legal[place] = (Action){PLAYED, card};
  }
}

static void ask_for_play(Game *g) {
  const Heap *hand = &g->hands[g->turn];
  if (!hand->size) { end_half(g, 0); return; }
  ask(g, g->turn, PLAYING);
  if (!g->must_discard) {
    int side = g->turn % 2, needed = needed_by(g, side);
    allow_gains(g, hand, needed);
    int must_play = g->choices && RULE(g, MUST_PLAY);
    EACH_CARD(g)
      if (hand->of[card] && g->setup.kind[card] == FIELD_GOAL && needed <= KICKABLE)
        allow(g, PLAYED, card);
    if (holds(hand, g->setup.penalty) && g->latest[!side].can_cancel &&
        !RULE(g, IMMEDIATE_PENALTY_ONLY))
      allow(g, FLAGGED_LATE, NONE);
    if (must_play) return;
  }
  int kept = RULE(g, NO_PUT_BACK) && hand->size > 1 ? g->taken : NONE;
  EACH_CARD(g) if (hand->of[card] > (card == kept)) allow(g, DISCARDED, card);
}

static void ask_for_pick(Game *g) {
  if (g->hands[g->turn].size > HAND_SIZE) { ask_for_play(g); return; }
  ask(g, g->turn, PICKING);
  allow(g, DREW, NONE);
  if (pile_is_open(g)) allow(g, TOOK, top_of(g));
}

static void begin_turn(Game *g, int seat) {
  g->turn = seat, g->taken = NONE, g->must_discard = 0;
  g->idle_turns++;
  if (!RULE(g, PICK_IT_UP) || !pile_is_open(g)) { ask_for_pick(g); return; }
  ask(g, partner_of(seat), CALLING);
  allow(g, CALLED, top_of(g));
  allow(g, DID_NOT_CALL, top_of(g));
}

static void refill(Game *g) {
  draw(g, g->turn, g->setup.kind[g->latest[g->turn % 2].card] == PASS ? 2 : 1);
  ask_for_play(g);
}

/* Ask the defenders from this many seats on. Only one who holds the card has a choice. */
static void ask_for_flag(Game *g, int seats_on) {
  for (; seats_on < g->setup.players; seats_on += 2) {
    int seat = (g->turn + seats_on) % g->setup.players;
    if (!holds(&g->hands[seat], g->setup.penalty)) continue;
    ask(g, seat, WINDOW);
    allow(g, FLAGGED, NONE);
    allow(g, LET_STAND, NONE);
    return;
  }
  int scored = g->latest[g->turn % 2].points;
  if (scored && g->quarter > QUARTERS) { end_half(g, 1); return; }
  g->must_discard |= scored && RULE(g, SCORE_ENDS_TURN);
  refill(g);
}

/* What each action does */

static void part_with(Game *g, int seat, int card) {
  add(&g->hands[seat], card, -1);
  if (g->shown[seat].of[card]) add(&g->shown[seat], card, -1);
  if (g->confided[seat].of[card]) add(&g->confided[seat], card, -1);
  if (card == g->taken && seat == g->turn) g->taken = NONE;
}

static void take_top(Game *g) {
  int card = g->taken = g->pile[--g->pile_size];
  add(&g->hands[g->turn], card, 1);
  add(&g->shown[g->turn], card, 1);
  add(&g->confided[g->turn], card, 1);
}

static int points_for(int yards, int needed) { return yards == needed ? 7 : yards ? 0 : 3; }

static void add_points(Game *g, int side, int points) {
  g->scores[side] += points, g->quarter_points[side] += points;
}

static void make_play(Game *g, int card) {
  int side = g->turn % 2, yards = g->setup.yards[card];
  int points = points_for(yards, needed_by(g, side));
  Drive *drive = &g->drives[side];
  part_with(g, g->turn, card);
  if (g->setup.kind[card] == PASS) part_with(g, g->turn, g->setup.mate[card]);
  g->latest[side] = (Play){card, yards, points, 1, *drive};
  add_play(g, &drive->cards, card, 1);
  drive->yards += yards;
  if (points) {
    add_points(g, side, points);
    EACH_CARD(g) add(&g->set_aside, card, drive->cards.of[card]);
    *drive = (Drive){0};
  }
  ask_for_flag(g, 1);
}

static void flag(Game *g) {
  int offense = !(g->seat % 2);
  Play *play = &g->latest[offense];
  add_points(g, offense, -play->points);
  if (play->points) EACH_CARD(g) add(&g->set_aside, card, -play->before.cards.of[card]);
  else add_play(g, &g->set_aside, play->card, 1);
  g->drives[offense] = play->before, play->can_cancel = 0;
  part_with(g, g->seat, g->setup.penalty);
  add(&g->set_aside, g->setup.penalty, 1);
  draw(g, g->seat, 1);
}

static void give(Game *g, int card) {
  part_with(g, g->turn, card);
  add(&g->hands[partner_of(g->turn)], card, 1);
  add(&g->confided[partner_of(g->turn)], card, 1);
  g->shown[g->turn] = (Heap){0};
  if (g->hands[g->turn].size == HAND_SIZE) draw(g, g->turn, 1);
}

static void apply(Game *g, Action action) {
  int players = g->setup.players;
  switch (action.step) {
  case DREW: draw(g, g->turn, 1); ask_for_play(g); break;
  case TOOK: take_top(g); ask_for_play(g); break;
  case PLAYED: make_play(g, action.card); break;
  case FLAGGED_LATE: flag(g); ask_for_play(g); break;
  case FLAGGED: flag(g); refill(g); break;
  case LET_STAND: ask_for_flag(g, (g->seat - g->turn + players) % players + 2); break;
  case DID_NOT_CALL: ask_for_pick(g); break;
  case GAVE: give(g, action.card); ask_for_play(g); break;
  case CALLED:
    take_top(g);
    ask(g, g->turn, GIVING);
    EACH_CARD(g) if (g->hands[g->turn].of[card]) allow(g, GAVE, card);
    break;
  default:
    part_with(g, g->turn, action.card);
    g->pile[g->pile_size++] = action.card;
    if (g->deck_left) begin_turn(g, (g->turn + 1) % players);
    else end_half(g, 0);
  }
}
