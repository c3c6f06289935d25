package classroom

import (
	"container/list"
	"context"
	"net"
	"net/netip"
	"sync"
	"time"

	"charm.land/ssh"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

const (
	// mostArriving is how many connections may be short of a session at once. The oldest
	// makes way for a new one, so that idle connections cannot keep a class out.
	mostArriving = 1200

	// An address may get this many codes wrong, and one more each typoGap, before it is slowed.
	typos   = 10
	typoGap = 3 * time.Second
	// penalty delays every answer to a slowed address, right or wrong, so that its timing
	// tells nothing. A class behind that address is late by this much, but gets in.
	penalty = 3 * time.Second
)

// A door bounds the connections that have not come in yet, and slows the guessing of codes.
type door struct {
	mu       sync.Mutex
	arriving list.List // of net.Conn, oldest first
	guesses  *lru.Cache[netip.Addr, *rate.Limiter]
}

func newDoor() *door {
	guesses, _ := lru.New[netip.Addr, *rate.Limiter](4096) // it fails only for a size below 1
	return &door{guesses: guesses}
}

// An arrival is a connection on its way in.
type arrival struct {
	net.Conn
	inside func() // takes it off the door's list
	seated sync.Once
	late   *time.Timer
}

type arrivalKey struct{}

func arrivalOf(ctx ssh.Context) *arrival { return ctx.Value(arrivalKey{}).(*arrival) }

func (d *door) enter(ctx ssh.Context, conn net.Conn) net.Conn {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.arriving.Len() >= mostArriving {
		d.arriving.Remove(d.arriving.Front()).(net.Conn).Close()
	}
	place := d.arriving.PushBack(conn)
	a := &arrival{Conn: conn, late: time.AfterFunc(handshakeTime+sessionTime, func() { conn.Close() })}
	a.inside = func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		a.late.Stop()
		d.arriving.Remove(place)
	}
	ctx.SetValue(arrivalKey{}, a)
	context.AfterFunc(ctx, a.inside)
	return conn
}

// try counts an attempt at the code, and waits if its address has got many wrong.
func (d *door) try(ctx context.Context, from net.Addr, right bool) {
	address := addressOf(from)
	if address.Is6() { // one machine has a whole /64 to choose from
		address = netip.PrefixFrom(address, 64).Masked().Addr()
	}
	wrong, known := d.guesses.Get(address)
	if !known && right {
		return
	}
	if !known {
		wrong = rate.NewLimiter(rate.Every(typoGap), typos)
		if first, raced, _ := d.guesses.PeekOrAdd(address, wrong); raced {
			wrong = first
		}
	}
	slowed := wrong.Tokens() < 1
	if !right && wrong.Tokens() > -typos {
		wrong.Reserve() // into debt, so that a guesser stays slowed
	}
	if slowed {
		select {
		case <-time.After(penalty):
		case <-ctx.Done():
		}
	}
}

func addressOf(a net.Addr) netip.Addr {
	address, _ := netip.ParseAddrPort(a.String())
	return address.Addr().Unmap()
}
