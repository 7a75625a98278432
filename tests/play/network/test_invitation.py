import pytest

from game.play.network.invitation import (
    LOOPBACK,
    Address,
    BadAddress,
    Invitation,
    own_addresses,
)

INVITATION = Invitation(Address("192.168.1.20", 47615), bytes(range(100, 115)))
TEXT = str(INVITATION)


@pytest.mark.parametrize(
    "pasted",
    [
        TEXT,
        TEXT.lower(),
        f"  {TEXT}\r\n",
        "\n".join(TEXT[n : n + 7] for n in range(0, len(TEXT), 7)),
        f"“{TEXT}”",
        f"\ufeff{TEXT}\u200b\u00a0.",
        f"http://{TEXT}",
        TEXT.replace("-", "\u2011"),
        TEXT.replace("-", " "),
    ],
)
def test_an_invitation_survives_being_pasted(pasted):
    assert Invitation.parse(pasted) == INVITATION


@pytest.mark.parametrize("host", ["friend.example.org", "::1"])
def test_its_address_may_be_a_name_or_ipv6(host):
    invitation = Invitation(Address(host, 9), INVITATION.secret)
    assert Invitation.parse(str(invitation).upper()) == invitation


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("", "not an invitation"),
        ("hello", "not an invitation"),
        (TEXT[:-1], "cut short"),
        (TEXT[:-1] + "é", "mistyped"),
        (TEXT.replace(":47615", ""), "HOST:PORT"),
        (TEXT.replace("47615", "99999"), "HOST:PORT"),
        (TEXT.replace("168.", ".."), "HOST:PORT"),
        (TEXT.replace("192.168.1.20", "[..]"), "not an IPv6 address"),
    ],
)
def test_a_spoilt_invitation_names_the_cause(pasted, cause):
    with pytest.raises(BadAddress, match=cause):
        Invitation.parse(pasted)


def test_the_loopback_address_is_offered_last():
    assert list(own_addresses())[-1] == LOOPBACK
