// Package classroom serves a room over SSH. Each connection drives the app's own
// model, with no bubbletea program, and is sent only the cells that change.
package classroom

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"

	"vitui/tui"
	"vitui/tui/room"
)

// Config is what a server is made of.
type Config struct {
	Room *room.Room
	// App is the lecturer's own app. Each connection gets what its role allows of it.
	App    tui.Config
	Budget *Budget

	HostKey       []byte // in PEM
	Code          string
	PresenterKeys string // the path of an authorized_keys file, if any
	MostStudents  int
	Log           *slog.Logger
}

const (
	// handshakeTime is for logging in. It allows for a student reading ssh's question about the host key.
	handshakeTime = 90 * time.Second
	// sessionTime is for asking for a screen after that.
	sessionTime = 30 * time.Second
	// farewellTime is for restoring a client's terminal before its connection is cut.
	farewellTime = time.Second
)

// A Server lets a class into a room.
type Server struct {
	Config
	ssh       *ssh.Server
	projector string // the user name of this machine's own projector: a secret
	door      *door
	students  atomic.Int64
	turns     chan struct{} // students' own keys and pages take turns on all cores but one

	closing  context.Context
	close    context.CancelFunc
	mu       sync.Mutex // orders new sessions against Close
	sessions sync.WaitGroup
}

// New returns a server that does not listen yet.
func New(config Config) (*Server, error) {
	if _, err := presenterKeys(config.PresenterKeys); err != nil {
		return nil, err
	}
	s := &Server{Config: config, projector: newSecret(), door: newDoor(), turns: make(chan struct{}, max(runtime.GOMAXPROCS(0)-1, 1))}
	s.closing, s.close = context.WithCancel(context.Background())
	var err error
	s.ssh, err = wish.NewServer(wish.WithHostKeyPEM(config.HostKey), wish.WithVersion("vitui"), func(server *ssh.Server) error {
		server.HandshakeTimeout = handshakeTime
		server.ConnCallback = s.door.enter
		server.ServerConfigCallback = s.authentication
		// Nothing but a session is known, so forwarding of every kind is refused.
		server.ChannelHandlers = map[string]ssh.ChannelHandler{"session": s.openSession}
		server.RequestHandlers = map[string]ssh.RequestHandler{}
		return nil
	})
	return s, err
}

// Fingerprint is that of the host key, as ssh shows it.
func (s *Server) Fingerprint() string { return gossh.FingerprintSHA256(s.hostKey()) }

func (s *Server) hostKey() gossh.PublicKey { return s.ssh.HostSigners[0].PublicKey() }

// Serve takes connections until Close.
func (s *Server) Serve(listener net.Listener) error {
	if err := s.ssh.Serve(listener); !errors.Is(err, ssh.ErrServerClosed) && s.closing.Err() == nil {
		return err
	}
	return nil
}

// Close ends the class: it restores the terminal of every client that is reading, and cuts off the rest.
func (s *Server) Close() error {
	s.mu.Lock()
	s.close()
	s.mu.Unlock()
	cutOff := time.AfterFunc(2*farewellTime, func() { s.ssh.Close() })
	defer cutOff.Stop()
	s.sessions.Wait()
	return s.ssh.Close()
}

// begin counts a session in, unless the class has ended.
func (s *Server) begin() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closing.Err() != nil {
		return false
	}
	s.sessions.Add(1)
	return true
}
