package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"log"
	"net/http"
	"net/netip"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"

	"github.com/turnpost/turnpost/cmd/internal/client"
	"github.com/turnpost/turnpost/cmd/internal/password"
	"github.com/turnpost/turnpost/cmd/internal/shelf"
	"github.com/turnpost/turnpost/engine/store"
)

// Wrong passwords are counted three ways, whether or not there is such a faction.
const (
	callerBurst, callerEvery   = 5, time.Minute
	networkBurst, networkEvery = 30, 20 * time.Second
	factionBurst, factionEvery = 30, 20 * time.Second
)

var errWrongPassword = &client.Failure{Status: http.StatusUnauthorized,
	Text: "The faction's number or its password is wrong. For a new password, or a first one, send the game a mail that says only #reset."}

// pass is proof that someone knew a faction's password.
type pass struct {
	faction int
	hash    string
}

// opens is false once the password has changed. That from #reset counts beside the old one, as in mail.
func (p pass) opens(a store.Account) bool {
	return p.hash != "" && (p.hash == a.PasswordHash || p.hash == a.ResetHash)
}

// caller is a network that asks for one faction.
type caller struct {
	network netip.Prefix
	faction int
}

// proof is a password that a caller has given, so that a tool's every request need not hash it.
type proof struct {
	digest [sha256.Size]byte
	pass   pass
}

// doorman checks passwords.
type doorman struct {
	shelf *shelf.Shelf
	now   func() time.Time
	log   *log.Logger
	// salt is for the digests, and decoy the hash for a faction that has none.
	salt, decoy string

	// Guesses that came at once would all be looked at before the first was counted.
	callers *turnstile[caller]
	hashing *semaphore.Weighted

	proven    *lru.Cache[caller, proof]
	byCaller  *buckets[caller]
	byNetwork *buckets[netip.Prefix]
	byFaction *buckets[int]
}

func newDoorman(s *shelf.Shelf, now func() time.Time, log *log.Logger) *doorman {
	return &doorman{
		shelf: s, now: now, log: log, salt: rand.Text(), decoy: password.Hash(rand.Text(), "", 0),
		callers: newTurnstile[caller](1), hashing: semaphore.NewWeighted(1), proven: newTable[caller, proof](),
		byCaller:  newBuckets[caller](callerBurst, callerEvery),
		byNetwork: newBuckets[netip.Prefix](networkBurst, networkEvery),
		byFaction: newBuckets[int](factionBurst, factionEvery),
	}
}

// admit returns a pass that held when the game was last read.
func (d *doorman) admit(ctx context.Context, from netip.Addr, faction int, secret string) (pass, error) {
	c := caller{networkOf(from), faction}
	leave, err := d.callers.enter(ctx, c)
	if err != nil {
		return pass{}, err
	}
	defer leave()
	if err := d.throttle(c); err != nil {
		return pass{}, err
	}
	digest := sha256.Sum256([]byte(d.salt + secret))
	if known, found := d.proven.Get(c); found && known.digest == digest {
		place, err := d.shelf.Place(ctx, faction)
		if err != nil || known.pass.opens(place.Account) {
			return known.pass, err
		}
	}
	roll, err := d.shelf.Roll(ctx)
	if err != nil {
		return pass{}, err
	}
	hash, err := d.check(ctx, c, secret, roll.Accounts[faction])
	if err == errWrongPassword {
		d.log.Printf("wrong password for faction %d from %s", faction, from)
	}
	if err != nil {
		return pass{}, err
	}
	p := pass{faction, hash}
	d.proven.Add(c, proof{digest, p})
	return p, nil
}

// throttle holds a caller that has logged in before to its own guesses alone, so that no stranger can lock it out.
func (d *doorman) throttle(c caller) error {
	now := d.now()
	wait := d.byCaller.wait(c, now)
	if !d.proven.Contains(c) {
		wait = max(wait, d.byNetwork.wait(c.network, now), d.byFaction.wait(c.faction, now))
	}
	if wait > 0 {
		return tooSoon{"wrong passwords", wait}
	}
	return nil
}

// check returns the hash that a password matches. It takes as long for any account, and for none.
func (d *doorman) check(ctx context.Context, c caller, secret string, a store.Account) (string, error) {
	if err := d.hashing.Acquire(ctx, 1); err != nil {
		return "", err
	}
	defer d.hashing.Release(1)
	if err := d.throttle(c); err != nil {
		return "", err
	}
	for _, hash := range []string{a.PasswordHash, a.ResetHash} {
		if password.Matches(secret, cmp.Or(hash, d.decoy)) {
			return hash, nil
		}
	}
	now := d.now()
	d.byCaller.spend(c, now)
	d.byNetwork.spend(c.network, now)
	d.byFaction.spend(c.faction, now)
	return "", errWrongPassword
}
