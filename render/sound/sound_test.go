package sound

import "testing"

func TestASpeakerCanBeClosedTwice(t *testing.T) {
	s := New()
	s.Close()
	s.Close()
	select {
	case <-s.closed:
	default:
		t.Error("it is still open")
	}
}
