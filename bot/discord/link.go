package discord

import (
	"context"
	"net"
	"sync/atomic"
	"time"
)

// link is one connection to the gateway, from before it is dialled. Its contexts are signals that happen once.
type link struct {
	silence time.Duration

	alive     context.Context
	cut       context.CancelCauseFunc // closes the connection; the first cause is kept
	ready     context.Context         // READY or RESUMED has come
	markReady context.CancelFunc
	released  context.Context // the library has closed it, and can open another
	release   context.CancelFunc
}

func newLink(silence time.Duration) *link {
	l := &link{silence: silence}
	l.alive, l.cut = context.WithCancelCause(context.Background())
	l.ready, l.markReady = context.WithCancel(context.Background())
	l.released, l.release = context.WithCancel(context.Background())
	return l
}

func (l *link) cause() error { return context.Cause(l.alive) }

func (l *link) attach(conn net.Conn) net.Conn {
	context.AfterFunc(l.alive, func() { conn.Close() })
	return &watchedConn{Conn: conn, link: l}
}

// watchedConn finds a dead link by the first heartbeat that gets no reply. The library would wait for five.
type watchedConn struct {
	net.Conn
	link    *link
	waiting atomic.Bool
}

// Write leaves failures for Read to report, or both of the library's goroutines would close the session, and the
// slower one could close the next link. It sends nothing on a link that was cut, because the library says goodbye
// with close code 1000, which would rule out a resume.
func (c *watchedConn) Write(data []byte) (int, error) {
	err := c.link.cause()
	if err == nil && !c.waiting.Swap(true) {
		err = c.SetReadDeadline(time.Now().Add(c.link.silence))
	}
	if err == nil {
		_, err = c.Conn.Write(data)
	}
	if err != nil {
		c.link.cut(err)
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
	defer c.link.release()
	return c.Conn.Close()
}
