package sound

import "github.com/ebitengine/purego"

// hushALSA stops ALSA, and JACK which it may try, from writing their complaints over the board.
func hushALSA() {
	silence := purego.NewCallback(func() {})
	for library, setters := range map[string][]string{
		"libasound.so.2": {"snd_lib_error_set_handler"},
		"libjack.so.0":   {"jack_set_error_function", "jack_set_info_function"},
	} {
		handle, err := purego.Dlopen(library, purego.RTLD_LAZY|purego.RTLD_GLOBAL)
		if err != nil {
			continue
		}
		for _, name := range setters {
			if setHandler, err := purego.Dlsym(handle, name); err == nil {
				purego.SyscallN(setHandler, silence)
			}
		}
	}
}
