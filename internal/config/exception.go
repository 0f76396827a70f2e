package config

// Exception lifts one rule for one command or path.
type Exception struct {
	Rule    string `yaml:"rule"`
	Command string `yaml:"command"`
	Path    string `yaml:"path"`
	Reason  string `yaml:"reason"`
}
