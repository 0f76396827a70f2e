package inline

type language struct{}

var python, javascript, ruby, perl, php, awk language

// Shell returns a script with the effects of code, or "" if code has none that
// matter. Parts only known at run time are [argv.Hole]. If args are given, they
// are the program's own arguments.
func (l Lang) Shell(code string, args ...string) string { return "" }
