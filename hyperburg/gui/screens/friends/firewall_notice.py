"""The notice, before Hyperburg first uses the network, that the system may ask about it."""

from contextlib import suppress

from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.message_box import MessageBox
from hyperburg.gui.widgets.widgets import Callback
from hyperburg.storage.folders import friends_folder, make_folder, names_in
from hyperburg.text.translation import tr

_MARKER = "firewall-notice-seen"


def after_firewall_notice(host: Host, use_network: Callback) -> None:
    """Call `use_network`, but first show the notice about the firewall if it was never agreed to.

    The call then waits for the player's OK, which is remembered on the disk, and never comes if the
    player cancels.
    """
    if _MARKER in names_in(friends_folder()):
        use_network()
        return

    def agree() -> None:
        with suppress(OSError):  # At worst the notice is shown again.
            make_folder(friends_folder())
            (friends_folder() / _MARKER).touch(0o600)
        use_network()

    text = tr(
        "Your computer may now ask whether Hyperburg can use the network. Say yes, so that"
        " your friends can reach you."
    )
    notice = MessageBox(host, tr("Play with friends"), text, (tr("OK"), agree))
    notice.first_control = "agree"
    host.open(notice)
