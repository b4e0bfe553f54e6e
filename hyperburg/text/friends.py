"""What the window says about games with friends on other computers."""

from collections.abc import Iterable

from hyperburg.core.formats.kind_lookup import kind_for
from hyperburg.core.formats.shared_entries import Offer
from hyperburg.net.shared_table import SharedTable
from hyperburg.play.table import Presence
from hyperburg.text.players import player_names
from hyperburg.text.translation import format_list, ngettext, tr, translate


def names_text(names: Iterable[str]) -> str:
    """List the people at one computer, as in "Ann and Ben". A blank name becomes "A friend"."""
    return format_list(name.strip() or tr("A friend") for name in names)


def offer_lines(offer: Offer) -> list[str]:
    """Return short lines on an offer's length, its hints, and any move that it continues from."""
    size = offer.setup.size
    if kind_for(offer.setup.rules).has_length:
        lines = [ngettext("{n} move", "{n} moves", size)]
    else:
        lines = [tr("{size}×{size} squares", size=size)]
    lines.append(tr("Hints allowed") if offer.allows_help else tr("No hints"))
    if offer.parent:
        lines.append(tr("From move {move}", move=offer.parent.turns + 1))
    return lines


def computers_text(shared: SharedTable, computers: Iterable[int]) -> str:
    """List the names of the people at some computers of a game, as in "Ann and Ben"."""
    names = player_names(shared.table.game.seats)
    places = shared.game.log.start.places
    wanted = set(computers)
    return format_list(
        name for name, place in zip(names, places, strict=True) if place.computer in wanted
    )


def waiting_text(shared: SharedTable) -> str:
    """Say what the game is waiting for, while nobody at this computer can move."""
    game = shared.game
    writer = game.log.writer
    name = computers_text(shared, [writer])
    if game.membership.fork is not None or game.warning:
        return tr("The game has stopped.")
    if shared.table.game.turn < len(game.log.turns):
        return tr("Here comes the move…")
    if writer == game.me:
        return tr("Asking your friends for their latest moves…")
    if not shared.peers and writer in game.computers_behind() and not game.is_letter_copied:
        return tr("Send the game to {name}, and paste the answer here.", name=name)
    if not shared.peers:
        return tr("When {name}'s message comes, paste it here.", name=name)
    if not shared.peers.last_sync_from(writer):
        if shared.was_just_opened:
            return tr("Calling {name}…", name=name)
        return tr("{name} is away. You can wait, or press Friends.", name=name)
    if writer in game.computers_behind():
        return tr("The last move is on its way to {name}…", name=name)
    if shared.table.game.turn and game.log.writer_of(len(game.log.turns) - 1) == game.me:
        return tr("Your move was delivered. Waiting for {name}…", name=name)
    return tr("Thinking…")


def presence_text(shared: SharedTable, computer: int) -> str:
    """Say whether another computer is connected, or by messages whether it has every move."""
    presence = shared.presence_of(computer)
    if presence is Presence.HERE:
        return tr("Connected")
    if presence is Presence.AWAY:
        return tr("Not connected")
    lacks_moves = computer in shared.game.computers_behind()
    return tr("May not have the last move") if lacks_moves else tr("Has every move")


def table_warnings(shared: SharedTable) -> list[str]:
    """Return a sentence for a network failure, and one for friends who broke the rules, if any."""
    peers = shared.peers
    warnings = [translate(peers.node.failure)] if peers and peers.node.failure else []
    if peers and peers.refused:
        warnings.append(
            tr(
                "The computer of {name} sent something that breaks the rules. It was ignored.",
                name=computers_text(shared, peers.refused),
            )
        )
    return warnings
