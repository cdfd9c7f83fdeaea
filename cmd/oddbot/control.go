package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"time"
)

// query is something that another oddbot process can ask of the running bot. It goes by HTTP over a Unix socket
// beside the database, which takes no port and is open only to those who may write to that file.
type query string

const (
	healthQuery query = "/health"
	backupQuery query = "/backup"
)

var errNotRunning = errors.New("no bot is serving")

func socketPath(cfg config) string { return cfg.Data + ".sock" }

// serveControl answers queries until ctx ends. The caller holds the database's lock, so any socket there is a dead one.
func serveControl(ctx context.Context, cfg config, answers map[query]func() (string, error)) error {
	if err := os.RemoveAll(socketPath(cfg)); err != nil {
		return err
	}
	listener, err := net.Listen("unix", socketPath(cfg))
	if err != nil {
		return err
	}
	defer listener.Close()
	if err := os.Chmod(socketPath(cfg), 0o600); err != nil {
		return err
	}

	mux := http.NewServeMux()
	for q, answer := range answers {
		mux.HandleFunc("POST "+string(q), func(w http.ResponseWriter, _ *http.Request) {
			if text, err := answer(); err != nil {
				http.Error(w, err.Error(), http.StatusServiceUnavailable)
			} else {
				fmt.Fprint(w, text)
			}
		})
	}
	server := &http.Server{Handler: mux}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func ask(ctx context.Context, cfg config, q query) (string, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "unix", socketPath(cfg))
	if err != nil {
		return "", fmt.Errorf("%w the database %s (%w)", errNotRunning, cfg.Data, err)
	}
	defer conn.Close()
	client := http.Client{Transport: &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return conn, nil }}}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://oddbot"+string(q), nil)
	if err != nil {
		return "", err
	}
	response, err := client.Do(request)
	if err != nil {
		return "", fmt.Errorf("the bot does not answer: %w", err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = errors.New(strings.TrimSpace(string(text)))
	}
	return string(text), err
}

func health(ctx context.Context, cfg config) error {
	ctx, cancel := context.WithTimeout(ctx, 4*time.Second)
	defer cancel()
	return say(ask(ctx, cfg, healthQuery))
}
