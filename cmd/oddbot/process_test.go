package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"oddbot/bot/discord/discordtest"
)

const beOddbot = "ODDBOT_TEST_PROCESS"

// TestMain lets the test binary stand in for oddbot, so that tests run the real process, under the race detector too.
func TestMain(m *testing.M) {
	if os.Getenv(beOddbot) != "" {
		main()
		return
	}
	m.Run()
}

// host is a folder to run oddbot in, with a Discord of its own.
type host struct {
	*discordtest.Server
	t   *testing.T
	dir string
	env []string // laid over the Discord's
}

func newHost(t *testing.T) *host { return newHostWith(t, discordtest.Options{}) }

func newHostWith(t *testing.T, options discordtest.Options) *host {
	t.Parallel()
	options.Guilds = []string{guild}
	return &host{Server: discordtest.Start(t, options), t: t, dir: t.TempDir()}
}

const guild = "4"

func (h *host) path(name string) string { return filepath.Join(h.dir, name) }

func (h *host) write(name, text string) {
	h.t.Helper()
	must(h.t, os.WriteFile(h.path(name), []byte(text), 0o600))
}

func (h *host) read(name string) string {
	h.t.Helper()
	data, err := os.ReadFile(h.path(name))
	must(h.t, err)
	return string(data)
}

func (h *host) command(args ...string) *exec.Cmd {
	h.t.Helper()
	self, err := os.Executable()
	must(h.t, err)
	cmd := exec.Command(self, args...)
	cmd.Dir = h.dir
	cmd.Env = append(cmd.Environ(), beOddbot+"=1", "ODDBOT_DATA=", "GORACE=atexit_sleep_ms=0 halt_on_error=1")
	cmd.Env = append(append(cmd.Env, h.Env()...), h.env...)
	return cmd
}

// succeeds runs a command to its end, and returns what it printed.
func (h *host) succeeds(args ...string) string {
	h.t.Helper()
	output, err := h.command(args...).CombinedOutput()
	if err != nil {
		h.t.Fatalf("oddbot %v: %v\n%s", args, err, output)
	}
	return strings.TrimSpace(string(output))
}

// fails checks that a command exits with status 1 and one line, which holds some advice.
func (h *host) fails(advice string, args ...string) {
	h.t.Helper()
	cmd := h.command(args...)
	output, _ := cmd.CombinedOutput()
	line := string(output)
	if cmd.ProcessState.ExitCode() != 1 || strings.Count(line, "\n") != 1 || !strings.Contains(line, advice) || strings.Contains(line, discordtest.Token) {
		h.t.Errorf("oddbot %v: %v, want one line with %q and no token:\n%s", args, cmd.ProcessState, advice, line)
	}
}

// process is a running bot. Its log is the file named log.
type process struct {
	*exec.Cmd
	t *testing.T
}

func (h *host) launch() process {
	h.t.Helper()
	log, err := os.Create(h.path("log"))
	must(h.t, err)
	defer log.Close()
	p := process{h.command(), h.t}
	p.Stderr = log
	must(h.t, p.Start())
	h.t.Cleanup(func() {
		if p.ProcessState == nil {
			p.kill()
			if h.t.Failed() {
				h.t.Log(h.read("log"))
			}
		}
	})
	return p
}

// start launches the bot and waits until it is connected.
func (h *host) start() process {
	h.t.Helper()
	p := h.launch()
	h.awaitLog(`"connected"`)
	return p
}

func (h *host) awaitLog(text string) {
	h.t.Helper()
	discordtest.Await(h.t, "the log to say "+text, func() bool { return strings.Contains(h.read("log"), text) })
}

func (p process) kill() {
	p.t.Helper()
	must(p.t, p.Process.Kill())
	if err := p.Wait(); p.ProcessState.Exited() {
		p.t.Errorf("the bot had already ended: %v", err)
	}
}

func (p process) stop() {
	p.t.Helper()
	must(p.t, p.Process.Signal(syscall.SIGTERM))
	must(p.t, p.Wait())
}

// table is a channel with one user, who has the same id.
type table struct {
	*host
	id string
}

func (t table) send(command string, options ...string) discordtest.Sent {
	return t.Send(discordtest.Interaction{Guild: guild, Channel: t.id, User: t.id, Data: discordtest.Command(command, options...)})
}

// do uses a command and returns its first answer.
func (t table) do(command string, options ...string) string {
	t.t.Helper()
	sent := t.send(command, options...)
	select {
	case <-sent.Shown:
	case <-time.After(time.Minute):
		t.t.Fatalf("/%s got no answer", command)
	}
	var answer string
	discordtest.Await(t.t, "more than a placeholder", func() bool {
		for _, m := range t.Messages() {
			if m.Answers == sent.ID && !strings.HasSuffix(m.Text, "The result follows.") {
				answer = m.Text
				return true
			}
		}
		return false
	})
	return answer
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contains(t *testing.T, text, want string) {
	t.Helper()
	if !strings.Contains(text, want) {
		t.Errorf("want %q in:\n%s", want, text)
	}
}
