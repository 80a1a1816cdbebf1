"""Snap Decisions behind the interface that both games share."""

from collections.abc import Sequence
from copy import copy
from typing import Any, ClassVar, Self

import msgspec

from sideline.core.chance import fresh_seed
from sideline.core.decks import check_deck_size
from sideline.core.errors import IllegalAction, MalformedAction
from sideline.core.game import TABLE, Game, Outcome
from sideline.core.settings import Settings
from sideline.snap_decisions import chain, settling, showing, turns
from sideline.snap_decisions.actions import (
    Action,
    Cancel,
    Decline,
    PlayCard,
    Predict,
    SideAction,
    TableAction,
    Take,
)
from sideline.snap_decisions.cards import HALF_OF, Half
from sideline.snap_decisions.carry import carried_over
from sideline.snap_decisions.deck import Deck, default_deck
from sideline.snap_decisions.events import Declined, Event, Predicted
from sideline.snap_decisions.paid import Checkpoint, PaidSnaps
from sideline.snap_decisions.redealing import redeal_cards, redeal_predictions
from sideline.snap_decisions.referee import Referee
from sideline.snap_decisions.rules import HouseRules
from sideline.snap_decisions.snaps import Due, Snaps
from sideline.snap_decisions.state import CardPlay, State
from sideline.snap_decisions.views import Mine, Public, RuledSnap, Timer, View

# Unlike JSON, this refuses a number over 64 bits, which the coach could not reckon with.
_ENCODER = msgspec.msgpack.Encoder()
_DECODER: msgspec.msgpack.Decoder[Action] = msgspec.msgpack.Decoder(Action)
# A record keeps opening if the limit on new decks is lowered, but a damaged one cannot fill memory.
_RECORD_LIMITS = Settings(max_deck_cards=100_000)


class _Setup(msgspec.Struct, forbid_unknown_fields=True):
    sides: int
    rules: HouseRules
    deck: dict[str, Any]


class SnapDecisions(Game[Action, View, Event]):
    """One game. Sides predict and play cards; the seat `TABLE` brings the football and the time."""

    name: ClassVar[str] = "snap-decisions"
    action_type: ClassVar[Any] = Action

    def __init__(
        self,
        sides: int = 2,
        rules: HouseRules | None = None,
        deck: Deck | None = None,
        seed: int | None = None,
    ) -> None:
        rules = HouseRules() if rules is None else rules
        rules.check_sides(sides)
        self.rules = rules
        self.deck = default_deck() if deck is None else deck
        self.seed = fresh_seed() if seed is None else seed
        self.moves = []
        self.outcome: Outcome | None = None
        self._referee = Referee(
            State(sides, rules, self.deck, self.seed), Snaps(sides, rules), PaidSnaps()
        )
        self._public: Public | None = None
        self._private: dict[int, tuple[Mine, tuple[SideAction, ...]]] = {}

    def __repr__(self) -> str:
        standing = self.outcome or "-".join(map(str, self.scores))
        return f"<SnapDecisions after {len(self.history)} plays: {standing}>"

    @property
    def _state(self) -> State:
        return self._referee.state

    @property
    def seats(self) -> int:
        return self._state.sides

    @property
    def to_act(self) -> tuple[int, ...]:
        """The sides with an answer to give, then those with a lined-up snap still to call.

        When it is empty, the game is waiting for the table. The table never has to wait for it.
        """
        return self._public.to_act if self._public else turns.to_act(self._state, self.snaps)

    @property
    def timer(self) -> Timer | None:
        return turns.timer(self._state, self.snaps)

    @property
    def scores(self) -> tuple[int, ...]:
        return self._state.scores

    @property
    def waiting(self) -> tuple[int, ...]:
        """The snaps that are locked and not yet ruled, oldest first."""
        return tuple(lock.snap for lock in self.snaps.waiting)

    @property
    def ruled(self) -> tuple[int, ...]:
        """The snaps that have been ruled, in order, whether or not they are paid yet."""
        return self._referee.ruled

    @property
    def dues(self) -> list[Due]:
        """Those of `ruled`, as the table last stated them. They hold face-down calls."""
        return [*self._referee.paid.dues, *self.snaps.due]

    @property
    def snaps(self) -> Snaps:
        """The snaps that are not yet paid, for a table to read. They hold face-down calls."""
        return self._referee.snaps

    @property
    def history(self) -> tuple[RuledSnap, ...]:
        """The snaps that have been paid, as they stand after any correction."""
        return self._state.history

    @property
    def card_plays(self) -> tuple[CardPlay, ...]:
        return self._state.card_plays

    @property
    def public(self) -> Public:
        """What everyone may know. It is built once a move."""
        if self._public is None:
            self._public = showing.public(self._state, self.snaps)
        return self._public

    def view(self, seat: int | None) -> View:
        if seat is None:
            return View(None, self.public, None, ())
        self._check_seat(seat)
        if seat not in self._private:
            mine = showing.mine(self._state, self.snaps, seat)
            self._private[seat] = mine, self.legal_actions(seat)
        return View(seat, self.public, *self._private[seat])

    def legal_actions(self, seat: int) -> tuple[SideAction, ...]:
        self._check_seat(seat)
        return turns.legal_actions(self._state, self.snaps, seat)

    def may_predict(self, seat: int, half: Half = "offense") -> bool:
        return turns.why_not_predict(self._state, self.snaps, seat, half) is None

    def check(self, seat: int, action: SideAction) -> None:
        """Raise the `IllegalAction` that `apply` would."""
        self._check_seat(seat)
        if not (
            self.may_predict(seat, HALF_OF[action.call])
            if isinstance(action, Predict)
            else action in self.legal_actions(seat)
        ):
            raise IllegalAction(turns.refusal(self._state, self.snaps, seat, action))

    def apply(self, seat: int, action: Action) -> Sequence[Event]:
        action = _well_formed(action)
        stock = self._state.stock
        events: list[Event] = []
        stock.events = events
        stock.move += 1
        try:
            if isinstance(action, TableAction):
                if seat != TABLE:
                    raise IllegalAction("Only the table can do that.")
                self._referee.apply(action)
            else:
                self._side_acts(seat, action)
        except IllegalAction:
            stock.move -= 1
            raise
        self._referee.settle()
        self.moves.append((seat, action))
        self.outcome, self._public = self._state.outcome, None
        if isinstance(action, Predict):
            # Most moves are these, and one changes no other side's cards or choices.
            self._private.pop(seat, None)
        else:
            self._private.clear()
        return events

    def next_game(
        self,
        seed: int | None = None,
        seats: Sequence[int | None] | None = None,
        rules: HouseRules | None = None,
        deck: Deck | None = None,
    ) -> Self:
        """A new game that takes over every unpaid snap, and the open one.

        `seats` gives each new side's seat in this game, or `None` for a newcomer.
        """
        seats = range(self.seats) if seats is None else seats
        game = type(self)(len(seats), rules or self.rules, deck or self.deck, seed)
        for seat, action in carried_over(self.snaps, seats):
            if game.outcome is None and (seat == TABLE or action in game.legal_actions(seat)):
                game.apply(seat, action)
        return game

    def redeal(self, seat: int | None, seed: int) -> Self:
        """The copy has no moves, since they would give the secrets back."""
        state = redeal_cards(self._state, seat, seed)
        paid = PaidSnaps(
            [
                Checkpoint(due, redeal_cards(before, seat, seed))
                for due, before in self._referee.paid.checkpoints
            ]
        )
        twin = copy(self)
        twin.seed, twin.moves, twin._public, twin._private = seed, [], None, {}
        twin._referee = Referee(state, redeal_predictions(state, self.snaps, seat), paid)
        return twin

    def setup(self) -> dict[str, Any]:
        setup: dict[str, Any] = msgspec.to_builtins(
            _Setup(self.seats, self.rules, self.deck.to_tables())
        )
        return setup

    @classmethod
    def from_setup(cls, setup: dict[str, Any], seed: int) -> Self:
        given = msgspec.convert(setup, _Setup)
        deck = Deck.from_tables(given.deck)
        check_deck_size(deck.size, _RECORD_LIMITS)
        return cls(given.sides, given.rules, deck, seed)

    def _check_seat(self, seat: int) -> None:
        if type(seat) is not int or not 0 <= seat < self.seats:
            raise IllegalAction(f"There is no side at seat {seat!r}.")

    def _side_acts(self, side: int, action: SideAction) -> None:
        self.check(side, action)
        state, snaps = self._state, self.snaps
        match action:
            case Predict(call):
                snaps.predict(side, call)
                hidden = showing.is_hidden(state, state.sudden_death, side, HALF_OF[call])
                state.tell(Predicted(side, HALF_OF[call], None if hidden else call))
            case PlayCard():
                chain.play(state, snaps, side, action)
            case Cancel(card):
                chain.cancel(state, side, card)
            case Take(card) if state.study:
                chain.take(state, state.study, card)
            case Decline():
                state.tell(Declined(side))
                if state.chain:
                    chain.decline(state, side)
                elif state.settling is not None:
                    settling.put_away(state, "side", lambda one: one.side == side)
                else:
                    state.finished |= {side}


def _well_formed(action: object) -> Action:
    """The action as a record would give it back: structs do not check what they are built of."""
    if not isinstance(action, Action):
        raise MalformedAction(f"That is not an action of snap-decisions: {action!r:.80}")
    try:
        return _DECODER.decode(_ENCODER.encode(action))
    except (msgspec.MsgspecError, OverflowError, TypeError, UnicodeError) as error:
        raise MalformedAction(f"That is not an action of snap-decisions: {error}") from None
