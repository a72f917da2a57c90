package mail

import (
	"context"
	"time"
)

// A pacer admits at most perMinute events in any minute. Unlike even spacing,
// it lets a short queue go out at once.
type pacer struct {
	perMinute int // 0: no limit
	recent    []time.Time
}

func (p *pacer) wait(ctx context.Context) error {
	if p.perMinute <= 0 {
		return nil
	}
	if len(p.recent) == p.perMinute {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Until(p.recent[0].Add(time.Minute))):
		}
		p.recent = p.recent[1:]
	}
	p.recent = append(p.recent, time.Now())
	return nil
}
