package server

import (
	"context"
	"fmt"
	"math"
	"net/http"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"github.com/turnpost/turnpost/cmd/internal/client"
	"github.com/turnpost/turnpost/internal/english"
)

// maxRemembered bounds each table that strangers can add to.
const maxRemembered = 50_000

func newTable[K comparable, V any]() *lru.Cache[K, V] {
	table, _ := lru.New[K, V](maxRemembered) // fails only for a size below 1
	return table
}

// buckets allow each key a burst of something, and then one every so often.
type buckets[K comparable] struct {
	burst int
	every time.Duration
	byKey *lru.Cache[K, *rate.Limiter]
}

func newBuckets[K comparable](burst int, every time.Duration) *buckets[K] {
	return &buckets[K]{burst, every, newTable[K, *rate.Limiter]()}
}

// wait is how long it is until a key is allowed one more.
func (b *buckets[K]) wait(key K, now time.Time) time.Duration {
	limiter, found := b.byKey.Get(key)
	if !found {
		return 0
	}
	return time.Duration(max(0, 1-limiter.TokensAt(now)) * float64(b.every))
}

func (b *buckets[K]) spend(key K, now time.Time) {
	b.byKey.ContainsOrAdd(key, rate.NewLimiter(rate.Every(b.every), b.burst))
	if limiter, found := b.byKey.Get(key); found {
		limiter.ReserveN(now, 1)
	}
}

// tooSoon is the error for an empty bucket.
type tooSoon struct {
	what string
	wait time.Duration
}

func (t tooSoon) seconds() int { return int(math.Ceil(t.wait.Seconds())) }

func (t tooSoon) Error() string {
	return fmt.Sprintf("There have been too many %s. Try again in %s. Orders by mail still count.", t.what, english.Count(t.seconds(), "second"))
}

func (t tooSoon) Unwrap() error {
	return &client.Failure{Status: http.StatusTooManyRequests, Text: t.Error()}
}

// turnstile lets so many in at once for each key, in the order in which they came.
type turnstile[K comparable] struct {
	width  int64
	mu     sync.Mutex
	queues map[K]*queue
}

type queue struct {
	*semaphore.Weighted
	// users are inside or waiting. With none, the queue is dropped.
	users int
}

func newTurnstile[K comparable](width int64) *turnstile[K] {
	return &turnstile[K]{width: width, queues: map[K]*queue{}}
}

func (t *turnstile[K]) enter(ctx context.Context, key K) (leave func(), err error) {
	q := t.count(key, 1)
	if err := q.Acquire(ctx, 1); err != nil {
		t.count(key, -1)
		return nil, err
	}
	return func() {
		q.Release(1)
		t.count(key, -1)
	}, nil
}

func (t *turnstile[K]) count(key K, change int) *queue {
	t.mu.Lock()
	defer t.mu.Unlock()
	q := t.queues[key]
	if q == nil {
		q = &queue{Weighted: semaphore.NewWeighted(t.width)}
		t.queues[key] = q
	}
	q.users += change
	if q.users == 0 {
		delete(t.queues, key)
	}
	return q
}
