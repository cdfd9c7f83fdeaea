package discord

import (
	"context"
	"net"
	"sync/atomic"
	"time"
)

// socket is one connection to the gateway, from before it is dialled. Its contexts are signals that happen once.
type socket struct {
	silence time.Duration

	alive     context.Context
	cut       context.CancelCauseFunc // closes the connection; the first cause is kept
	ready     context.Context         // READY or RESUMED has come
	markReady context.CancelFunc
	released  context.Context // the library has closed it, and can open another
	release   context.CancelFunc
}

func newSocket(silence time.Duration) *socket {
	sock := &socket{silence: silence}
	sock.alive, sock.cut = context.WithCancelCause(context.Background())
	sock.ready, sock.markReady = context.WithCancel(context.Background())
	sock.released, sock.release = context.WithCancel(context.Background())
	return sock
}

func (sock *socket) cause() error { return context.Cause(sock.alive) }

func (sock *socket) attach(conn net.Conn) net.Conn {
	context.AfterFunc(sock.alive, func() { conn.Close() })
	return &watchedConn{Conn: conn, socket: sock}
}

// watchedConn finds a dead socket by the first heartbeat that gets no reply. The library would wait for five.
type watchedConn struct {
	net.Conn
	socket  *socket
	waiting atomic.Bool
}

// Write leaves failures for Read to report, or both of the library's goroutines would close the session, and the
// slower one could close the next socket. It sends nothing on a socket that was cut, because the library says goodbye
// with close code 1000, which would rule out a resume.
func (c *watchedConn) Write(data []byte) (int, error) {
	err := c.socket.cause()
	if err == nil && !c.waiting.Swap(true) {
		err = c.SetReadDeadline(time.Now().Add(c.socket.silence))
	}
	if err == nil {
		_, err = c.Conn.Write(data)
	}
	if err != nil {
		c.socket.cut(err)
	}
	return len(data), nil
}

func (c *watchedConn) Read(data []byte) (int, error) {
	n, err := c.Conn.Read(data)
	if err == nil && c.waiting.Swap(false) {
		err = c.SetReadDeadline(time.Time{})
	}
	return n, err
}

func (c *watchedConn) Close() error {
	defer c.socket.release()
	return c.Conn.Close()
}
