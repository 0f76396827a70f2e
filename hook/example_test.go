package hook_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"

	"github.com/checkrein/checkrein/hook"
)

func Example() {
	engine := hook.New()
	for _, command := range []string{"echo 'rm -rf /'", "cd / && rm -rf *"} {
		input, _ := json.Marshal(map[string]string{"command": command})
		decision, err := engine.Check(context.Background(), hook.Request{
			Tool: "Bash", Input: input,
			Env: []string{"HOME=/home/example"}, // leave it out to use the process's
		})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(decision.Verdict, decision.Verdict.Stops())
	}
	// Output:
	// allow false
	// deny true
}
