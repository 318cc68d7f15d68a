package main

import (
	"cmp"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// announce says where visitors find a server that listens at an address.
func (f flags) announce(listening netip.AddrPort, log *slog.Logger) {
	urls := urlsToHandOut(listening, machineAddresses())
	if f.logJSON { // a program is reading
		log.Info("addresses", "urls", urls)
		return
	}
	fmt.Print(invitation(listening, urls))
}

func invitation(listening netip.AddrPort, urls []string) string {
	switch {
	case listening.Addr().IsLoopback():
		return fmt.Sprintf("\nOpen http://%s on this machine. No other can reach it.\nTo open it to the room, start it with --listen :%d\n\n", listening, listening.Port())
	case len(urls) == 0:
		return fmt.Sprintf("\nThis machine is on no network yet. On it, open http://127.0.0.1:%d\n\n", listening.Port())
	case len(urls) == 1:
		return fmt.Sprintf("\nHand out this address:\n\n    %s\n\n", urls[0])
	}
	return fmt.Sprintf("\nHand out the address on the room's network, most likely the first:\n\n    %s\n\n", strings.Join(urls, "\n    "))
}

// A machineAddress is an address of one of this machine's network interfaces.
type machineAddress struct {
	netip.Addr
	device string
}

// machineAddresses returns those of the interfaces that are connected. What cannot be read is left out.
func machineAddresses() []machineAddress {
	var found []machineAddress
	devices, _ := net.Interfaces()
	for _, device := range devices {
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && device.Flags&net.FlagRunning != 0 {
				found = append(found, machineAddress{prefix.Addr(), device.Name})
			}
		}
	}
	return found
}

// urlsToHandOut returns the addresses by which other machines may reach a listener, the likeliest first.
func urlsToHandOut(listening netip.AddrPort, machine []machineAddress) []string {
	if own := listening.Addr().Unmap(); !own.IsUnspecified() {
		machine = []machineAddress{{Addr: own}}
	}
	machine = slices.DeleteFunc(slices.Clone(machine), func(a machineAddress) bool { return a.IsLoopback() || a.Is6() && a.IsLinkLocalUnicast() })
	slices.SortStableFunc(machine, func(a, b machineAddress) int { return cmp.Compare(a.doubt(), b.doubt()) })
	urls := []string{}
	for _, a := range machine {
		if a.Is4() || machine[0].Is6() { // nobody wants to type the other kind
			urls = append(urls, "http://"+netip.AddrPortFrom(a.Addr, listening.Port()).String())
		}
	}
	return urls
}

// virtualDevices begin the names of interfaces that lead to containers, virtual machines and VPNs.
var virtualDevices = strings.Fields("br- bridge docker podman tailscale tap tun utun vbox veth virbr vmnet wg")

// doubt is the higher, the less likely the address is the one on the room's network.
func (a machineAddress) doubt() int {
	switch {
	case a.IsLinkLocalUnicast():
		return 3
	case slices.ContainsFunc(virtualDevices, func(start string) bool { return strings.HasPrefix(strings.ToLower(a.device), start) }):
		return 2
	case a.Is6():
		return 1
	}
	return 0
}
