package main

import (
	"net/netip"
	"strings"
	"testing"
)

func TestTheAddressesToHandOut(t *testing.T) {
	const laptop = "lo=127.0.0.1 docker0=172.17.0.1 wlan0=fe80::1 wlan0=2001:db8::7 wlan0=192.168.1.7"
	for _, c := range []struct{ listening, machine, want string }{
		{"[::]:8048", laptop, "the first: http://192.168.1.7:8048 http://172.17.0.1:8048"},
		{"192.168.1.7:80", laptop, "this address: http://192.168.1.7:80"},
		{"[::]:8048", "lo=::1 eth0=fe80::1 eth0=2001:db8::7", "this address: http://[2001:db8::7]:8048"},
		{"[::]:8048", "lo=127.0.0.1", "open http://127.0.0.1:8048"},
		{"127.0.0.1:9000", laptop, "start it with --listen :9000"},
	} {
		var machine []machineAddress
		for pair := range strings.FieldsSeq(c.machine) {
			device, address, _ := strings.Cut(pair, "=")
			machine = append(machine, machineAddress{netip.MustParseAddr(address), device})
		}
		listening := netip.MustParseAddrPort(c.listening)
		if got := strings.Join(strings.Fields(invitation(listening, urlsToHandOut(listening, machine))), " "); !strings.HasSuffix(got, c.want) {
			t.Errorf("on %s: got %q, want it to end in %q", c.listening, got, c.want)
		}
	}
}

func TestTheStartSaysWhereToGo(t *testing.T) {
	s := launch(t).await(t)
	s.awaitLog(t, "Open "+s.url+" on this machine")
}
