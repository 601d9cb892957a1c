import pytest

from service.errors import ServiceError
from service.network import addresses as network
from service.network.addresses import LOOPBACK, Adapter, bind, bind_loopback, likeliest_first

COMPUTERS = {
    "Linux with containers": [("wlp2s0", "10.0.0.23"), ("docker0", "172.17.0.1"), ("br-5f1", "192.168.49.2")],
    "Linux on a cable": [("enp3s0", "192.168.178.20"), ("virbr0", "192.168.122.1"), ("wg0", "10.6.0.2")],
    "Mac on a VPN": [("en0", "192.168.1.14"), ("utun4", "10.8.0.6"), ("bridge100", "192.168.64.1")],
    "Windows with WSL": [
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "192.168.0.31"),
        ("Hyper-V Virtual Ethernet Adapter", "172.29.80.1"),
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1"),
        ("Tailscale Tunnel", "100.101.5.7"),
    ],
    "an unknown virtual switch": [("eth0", "192.168.1.7"), ("switch7", "192.168.56.1")],
    "Wi-Fi and a cable": [("wlan0", "192.168.1.9"), ("eth0", "10.20.0.4")],
    "a campus with public addresses": [("wlan0", "130.89.4.17"), ("docker0", "172.17.0.1")],
}


@pytest.mark.parametrize("computer", COMPUTERS)
def test_the_adapter_that_a_phone_shares_comes_first(computer):
    adapters = [Adapter(*pair) for pair in COMPUTERS[computer]]
    assert likeliest_first(reversed(adapters))[0] == adapters[0]


def test_addresses_that_no_phone_can_reach_are_left_out():
    adapters = [Adapter("lo", "127.0.0.1"), Adapter("Ethernet", "169.254.3.9"), Adapter("Wi-Fi", "0.0.0.0")]
    assert likeliest_first(adapters) == []


def test_a_busy_port_that_was_asked_for_is_one_sentence():
    with bind(LOOPBACK, 0) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(ServiceError, match=f"Port {port} .* is in use, so choose another with --port"):
            bind_loopback(port)


def test_a_busy_usual_port_gives_way_to_a_free_one(monkeypatch):
    with bind(LOOPBACK, 0) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(network, "USUAL_PORT", port)
        with bind_loopback(None) as other:
            assert other.getsockname()[0] == LOOPBACK
            assert other.getsockname()[1] != port
