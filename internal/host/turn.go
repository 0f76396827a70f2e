package host

import (
	"context"
	"strings"
)

func (x exchange) start(ctx context.Context) (reply, error) {
	checkpoint, err := x.engine.Begin(ctx, x.request, x.event.Source)
	if err != nil || checkpoint == "" {
		return reply{}, err
	}
	return reply{Specific: &specific{Event: x.event.Name, Context: checkpoint}}, nil
}

func (x exchange) prompt(ctx context.Context) (reply, error) {
	// Claude Code delivers a background task's news as a prompt. It sets no
	// new goal and must not refill the step budget.
	if strings.HasPrefix(x.event.Prompt, "<task-notification>") {
		return reply{}, nil
	}
	return reply{}, x.engine.Prompt(ctx, x.request, x.event.Prompt)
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
