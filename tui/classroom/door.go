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
	// A slowed address has slowedAtOnce tries answered in each penalty, right or wrong, so that
	// timing tells nothing. A class behind that address queues, but gets in.
	slowedAtOnce = 25
	penalty      = time.Second
)

// A door bounds the connections that have not come in yet, and slows the guessing of codes.
type door struct {
	mu       sync.Mutex
	arriving list.List // of *arrival, oldest first
	guessers *lru.Cache[netip.Addr, guesser]
}

// A guesser is an address that has got a code wrong.
type guesser struct {
	wrong  *rate.Limiter
	slowed chan struct{}
}

func newDoor() *door {
	guessers, _ := lru.New[netip.Addr, guesser](4096) // it fails only for a size below 1
	return &door{guessers: guessers}
}

// An arrival is a connection, from when it is on its way in.
type arrival struct {
	net.Conn
	waiting context.Context // until it fails or is closed
	giveUp  context.CancelFunc
	intake  *rate.Limiter
	inside  func() // takes it off the door's list
	seated  sync.Once
	late    *time.Timer
}

// Read holds a client to a rate, whatever it sends: keys, requests or handshakes.
func (a *arrival) Read(buffer []byte) (int, error) {
	n, err := a.Conn.Read(buffer[:min(len(buffer), byteBurst)])
	if err != nil {
		a.giveUp()
		return n, err
	}
	return n, a.intake.WaitN(a.waiting, n)
}

type arrivalKey struct{}

func arrivalOf(ctx ssh.Context) *arrival { return ctx.Value(arrivalKey{}).(*arrival) }

func (d *door) enter(ctx ssh.Context, conn net.Conn) net.Conn {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.arriving.Len() >= mostArriving {
		oldest := d.arriving.Remove(d.arriving.Front()).(*arrival)
		oldest.giveUp()
		oldest.Close()
	}
	// The rate is above that at which a session ends, so that a flood of keys is told why.
	a := &arrival{Conn: conn, intake: rate.NewLimiter(4*bytesASecond, 2*byteBurst)}
	a.waiting, a.giveUp = context.WithCancel(ctx)
	a.late = time.AfterFunc(handshakeTime+sessionTime, func() { conn.Close() })
	place := d.arriving.PushBack(a)
	a.inside = func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		a.late.Stop()
		d.arriving.Remove(place)
	}
	ctx.SetValue(arrivalKey{}, a)
	context.AfterFunc(ctx, a.inside)
	return a
}

// try counts an attempt at the code, and waits if its address has got many wrong.
func (d *door) try(ctx context.Context, from net.Addr, right bool) error {
	address := addressOf(from)
	if address.Is6() { // one machine has a whole /64 to choose from
		address = netip.PrefixFrom(address, 64).Masked().Addr()
	}
	g, known := d.guessers.Get(address)
	if !known && right {
		return nil
	}
	if !known {
		g = guesser{rate.NewLimiter(rate.Every(typoGap), typos), make(chan struct{}, slowedAtOnce)}
		if first, raced, _ := d.guessers.PeekOrAdd(address, g); raced {
			g = first
		}
	}
	slowed := g.wrong.Tokens() < 1
	if !right && g.wrong.Tokens() > -typos {
		g.wrong.Reserve() // into debt, so that a guesser stays slowed
	}
	if !slowed {
		return nil
	}
	select {
	case g.slowed <- struct{}{}:
		time.Sleep(penalty)
		<-g.slowed
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func addressOf(a net.Addr) netip.Addr {
	address, _ := netip.ParseAddrPort(a.String())
	return address.Addr().Unmap()
}
