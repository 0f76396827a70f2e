package host

import "context"

func (x exchange) start(ctx context.Context) (reply, error) {
	checkpoint, err := x.engine.Begin(ctx, x.request, x.event.Source)
	if err != nil || checkpoint == "" {
		return reply{}, err
	}
	return reply{Specific: &specific{Event: x.event.Name, Context: checkpoint}}, nil
}

// stop ignores stop_hook_active: the engine counts attempts itself, and the
// agent's second "done" needs evidence as much as its first.
func (x exchange) stop(ctx context.Context) (reply, error) {
	finish, err := x.engine.Finish(ctx, x.request)
	r := reply{Reason: finish.SendBack, Warning: finish.Warning}
	if r.Reason != "" {
		r.Decision = "block"
	}
	return r, err
}
