"""Quick Count as a PettingZoo AEC environment. It needs the `pettingzoo` extra."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, ClassVar, get_args

import numpy as np
from numpy.typing import NDArray

from sideline.core import IllegalAction, MalformedAction, SidelineError
from sideline.core.chance import Chance, fresh_seed
from sideline.quick_count.actions import (
    CALL,
    EXTRA_POINT,
    FLAG,
    GO_FOR_TWO,
    KICK,
    PICK_DECK,
    PICK_PILE,
    WAIT,
    Action,
    Discard,
    Give,
    Pass,
    Run,
)
from sideline.quick_count.cards import Card
from sideline.quick_count.deck import Deck, copies_in
from sideline.quick_count.events import Event
from sideline.quick_count.game import QuickCount
from sideline.quick_count.rules import (
    GOAL_LINE,
    IDLE_TURNS,
    QUARTERS,
    TOUCHDOWN_POINTS,
    HouseRules,
)
from sideline.quick_count.views import Phase, View
from sideline.quick_count.wording import describe

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError("The environment needs Sideline's extra: sideline[pettingzoo].") from error

__all__ = ["QuickCountEnv", "env"]

Observation = dict[str, NDArray[Any]]

_HIGH_SCORE = 100
# The spaces are the same under every house rule. So a try is the phase with no mark of its own,
# and borrows the numbers of two actions that are never legal during it.
_MARKED_PHASES = tuple(phase for phase in get_args(Phase) if phase != "try")
_DURING_A_TRY: dict[Action, Action] = {KICK: EXTRA_POINT, PICK_DECK: GO_FOR_TWO}


class QuickCountEnv(AECEnv):  # type: ignore[misc]
    """An action is an index into `actions`. A win pays 1, a loss -1 and a draw 0."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "quick_count_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        players: int = 2,
        rules: HouseRules | None = None,
        deck: Deck | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise SidelineError(f"There is no render mode {render_mode!r}. Use ansi or human.")
        self.render_mode = render_mode
        self.game = QuickCount(players, rules, deck)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._chance = Chance(fresh_seed())
        size, count = len(_encode(self.game.view(0))), len(self.actions)
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def actions(self) -> tuple[Action, ...]:
        """What each number means now."""
        return _every_action(self.game.deck, self.game.phase == "try")

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed fixes this deal, and those of the unseeded resets that follow it."""
        if seed is not None:
            self._chance = Chance(int(seed))
        game = self.game
        self.game = QuickCount(game.players, game.rules, game.deck, self._chance.below(2**64))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_on(self.game.opening)

    def view(self, agent: str) -> View:
        """What the observation is made from, and what Sideline's own bots choose from."""
        return self.game.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Observation:
        view = self.view(agent)
        mask = np.zeros(len(self.actions), np.int8)
        if agent == self.agent_selection:
            mask[[self.actions.index(action) for action in view.legal]] = 1
        return {"observation": np.array(_encode(view), np.float32), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """An action that the mask rules out raises `IllegalAction`, and changes nothing."""
        if self.game.outcome is not None:
            self._was_dead_step(action)
            return
        if action is None or action not in range(len(self.actions)):
            raise MalformedAction(f"{action!r} is no action. Use 0 to {len(self.actions) - 1}.")
        chosen = self.actions[int(action)]
        try:
            events = self.game.apply(self.game.to_act[0], chosen)
        except IllegalAction as error:
            raise IllegalAction(f"Action {action}, {chosen}, is masked: {error}") from None
        self._go_on(events)

    def _go_on(self, events: Iterable[Event]) -> None:
        self._events = events
        if (outcome := self.game.outcome) is None:
            self.agent_selection = self.possible_agents[self.game.to_act[0]]
        else:
            for seat, agent in enumerate(self.agents):
                self.rewards[agent] = 1 if seat in outcome.winners else -bool(outcome.winners)
                self.terminations[agent] = True
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What the latest step did, as a spectator would tell it."""
        text = "\n".join(describe(event, self.possible_agents) for event in self._events)
        if self.render_mode == "human" and text:
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""


def env(
    players: int = 2,
    rules: HouseRules | None = None,
    deck: Deck | None = None,
    render_mode: str | None = None,
) -> AECEnv:
    """The environment, wrapped to insist on a `reset` before anything else."""
    return OrderEnforcingWrapper(QuickCountEnv(players, rules, deck, render_mode))


@lru_cache(maxsize=32)
def _every_action(deck: Deck, trying: bool = False) -> tuple[Action, ...]:
    cards = copies_in(deck)
    actions: tuple[Action, ...] = (
        *(PICK_DECK, PICK_PILE, KICK, FLAG, WAIT, CALL),
        *(Run(card.yards) for card in cards if card.kind == "run"),
        *(Pass(card.yards) for card in cards if card.kind == "pass"),
        *map(Discard, cards),
        *map(Give, cards),
    )
    return tuple(_DURING_A_TRY.get(action, action) for action in actions) if trying else actions


def _encode(view: View) -> list[float]:
    """Numbers from 0 to 1, with seats and sides counted from the viewer's own."""
    assert view.seat is not None
    copies = copies_in(view.deck)
    seats = [(view.seat + step) % view.players for step in range(view.players)]
    places: list[tuple[Card, ...]] = [view.hand, view.pile, tuple(view.unseen_cards())]
    places += [view.known[seat] for seat in seats]
    numbers = [place.count(card) / copies[card] for place in places for card in copies]
    numbers += [card == one for one in (view.top, view.taken) for card in copies]
    for side in (view.side, 1 - view.side):
        latest = view.latest[side]
        numbers += [
            view.drives[side].yards / GOAL_LINE,
            min(1, view.scores[side] / _HIGH_SCORE),
            latest.play.yards / GOAL_LINE if latest else 0,
            min(1, latest.play.points / TOUCHDOWN_POINTS) if latest else 0,
        ]
    numbers += [view.phase == phase for phase in _MARKED_PHASES]
    numbers += [view.quarter == quarter for quarter in range(1, 2 * QUARTERS + 1)]
    numbers += [seat == one for one in (view.turn, view.starter) for seat in seats]
    numbers += [view.hand_sizes[seat] / 5 for seat in seats]
    idle = min(1, view.idle_turns / (IDLE_TURNS + 1))
    return [*numbers, view.deck_left / len(view.deck), idle, view.must_discard]
